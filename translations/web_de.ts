<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>web</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Everyone is here. The game begins at the laptop.</source>
        <translation>Alle sind da. Das Spiel wird am Laptop gestartet.</translation>
    </message>
    <message>
        <source>Give up my seat</source>
        <translation>Meinen Platz freigeben</translation>
    </message>
    <message>
        <source>Is Wordshelf open on the laptop, and are you in the same Wi-Fi? If your phone says that the Wi-Fi has no internet, stay connected.</source>
        <translation>Läuft Wordshelf auf dem Laptop, und bist du im selben WLAN? Wenn dein Handy meldet, dass das WLAN kein Internet hat, bleib trotzdem verbunden.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Keep this page open. You can sit down as soon as there is one.</source>
        <translation>Lass diese Seite offen. Sobald einer frei ist, kannst du dich setzen.</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>Große Schrift</translation>
    </message>
    <message>
        <source>Letter keys</source>
        <translation>Buchstabentasten</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>Der Tisch wird gesucht …</translation>
    </message>
    <message>
        <source>Looking for the table… Your seat is kept.</source>
        <translation>Der Tisch wird gesucht … Dein Platz bleibt reserviert.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>No seat is free just now</source>
        <translation>Gerade ist kein Platz frei</translation>
    </message>
    <message>
        <source>Not here yet</source>
        <translation>Noch nicht da</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Verbleibende Sekunden</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Taken: {names}. The laptop can free a seat.</source>
        <translation>Besetzt: {names}. Am Laptop lässt sich ein Platz freigeben.</translation>
    </message>
    <message>
        <source>That is not the table’s code.</source>
        <translation>Das ist nicht der Code dieses Tisches.</translation>
    </message>
    <message>
        <source>That was too much at once.</source>
        <translation>Das war zu viel auf einmal.</translation>
    </message>
    <message>
        <source>The table did not understand this page. Please load it again.</source>
        <translation>Der Tisch hat diese Seite nicht verstanden. Bitte lade sie neu.</translation>
    </message>
    <message>
        <source>The table has no room for another device.</source>
        <translation>Am Tisch ist kein Platz für ein weiteres Gerät.</translation>
    </message>
    <message>
        <source>The table is locked. It can be unlocked at the laptop.</source>
        <translation>Der Tisch ist gesperrt. Am Laptop lässt er sich entsperren.</translation>
    </message>
    <message>
        <source>The table is open in another tab.</source>
        <translation>Der Tisch ist in einem anderen Tab geöffnet.</translation>
    </message>
    <message>
        <source>This device has been removed from the table.</source>
        <translation>Dieses Gerät wurde vom Tisch entfernt.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Please wait a minute.</source>
        <translation>Zu viele falsche Codes. Bitte warte eine Minute.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>Type the code that the laptop shows.</source>
        <translation>Gib den Code ein, den der Laptop zeigt.</translation>
    </message>
    <message>
        <source>Waiting for {names}.</source>
        <translation>Wir warten noch auf {names}.</translation>
    </message>
    <message>
        <source>Welcome, {name}!</source>
        <translation>Willkommen, {name}!</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>Your cards will appear here.</source>
        <translation>Hier erscheinen gleich deine Karten.</translation>
    </message>
    <message>
        <source>Your word</source>
        <translation>Dein Wort</translation>
    </message>
    <message>
        <source>qwertyuiop-ß/asdfghjkl&apos;äö/zxcvbnmü</source>
        <comment>rows of keys on a tablet</comment>
        <translation>qwertzuiopüß/asdfghjklöä&apos;/yxcvbnm-</translation>
    </message>
</context>
</TS>
