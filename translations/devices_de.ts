<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>devices</name>
    <message numerus="yes">
        <source>%n device(s) without a seat</source>
        <translation>
            <numerusform>%n Gerät ohne Platz</numerusform>
            <numerusform>%n Geräte ohne Platz</numerusform>
        </translation>
    </message>
    <message>
        <source>A phone may leave a Wi-Fi that has no internet. Choose “stay connected”, or switch mobile data off.</source>
        <translation>Manche Handys verlassen ein WLAN ohne Internet. Wähle „Verbindung beibehalten“ oder schalte die mobilen Daten aus.</translation>
    </message>
    <message>
        <source>Another device can then take the seat</source>
        <translation>Danach kann ein anderes Gerät den Platz nehmen</translation>
    </message>
    <message>
        <source>Another network</source>
        <translation>Ein anderes Netzwerk</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Code {code}</source>
        <translation>Code {code}</translation>
    </message>
    <message>
        <source>Deal without waiting</source>
        <translation>Ohne Warten austeilen</translation>
    </message>
    <message>
        <source>If this laptop has a firewall, let it pass TCP port {port}.</source>
        <translation>Falls dieser Laptop eine Firewall hat, gib dort den TCP-Port {port} frei.</translation>
    </message>
    <message>
        <source>If you chose “Cancel” when Windows asked: open Windows Security, “Firewall &amp; network protection”, “Allow an app through firewall”, and tick Wordshelf for private and public networks.</source>
        <translation>Falls du bei der Frage von Windows „Abbrechen“ gewählt hast: Öffne Windows-Sicherheit, „Firewall- &amp; Netzwerkschutz“, „Zugriff von App durch Firewall zulassen“, und setze bei Wordshelf die Haken für private und öffentliche Netzwerke.</translation>
    </message>
    <message>
        <source>If you type it, begin with http:// and not with https://.</source>
        <translation>Wenn du sie eingibst, beginne mit http:// und nicht mit https://.</translation>
    </message>
    <message>
        <source>In System Settings, open Network, Firewall, Options, and allow Wordshelf.</source>
        <translation>Öffne in den Systemeinstellungen Netzwerk, Firewall, Optionen, und erlaube Wordshelf.</translation>
    </message>
    <message>
        <source>In a moment your system may ask whether Wordshelf may use the network. Choose “Allow”, or no phone can join. Wordshelf talks only to the devices at your table, never to the internet.</source>
        <translation>Gleich fragt dein System vielleicht, ob Wordshelf das Netzwerk benutzen darf. Wähle „Zulassen“, sonst kann kein Handy mitspielen. Wordshelf spricht nur mit den Geräten an eurem Tisch, nie mit dem Internet.</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Handys einladen</translation>
    </message>
    <message>
        <source>Is away</source>
        <translation>Ist gerade weg</translation>
    </message>
    <message>
        <source>Is here</source>
        <translation>Ist da</translation>
    </message>
    <message>
        <source>It does not work</source>
        <translation>Es klappt nicht</translation>
    </message>
    <message>
        <source>Let phones reach this laptop</source>
        <translation>Handys dürfen diesen Laptop erreichen</translation>
    </message>
    <message>
        <source>Lock the table: no new device can join</source>
        <translation>Tisch sperren: Kein neues Gerät kommt dazu</translation>
    </message>
    <message>
        <source>Mobile data off</source>
        <translation>Mobile Daten aus</translation>
    </message>
    <message>
        <source>No VPN</source>
        <translation>Kein VPN</translation>
    </message>
    <message>
        <source>Nobody has got through yet. What to try</source>
        <translation>Noch ist niemand durchgekommen. Das hilft</translation>
    </message>
    <message>
        <source>Not here yet</source>
        <translation>Noch nicht da</translation>
    </message>
    <message>
        <source>Phone and laptop must be in the same network. A guest Wi-Fi is another one.</source>
        <translation>Handy und Laptop müssen im selben Netzwerk sein. Ein Gäste-WLAN ist ein eigenes Netzwerk.</translation>
    </message>
    <message>
        <source>Phones cannot be invited</source>
        <translation>Handys lassen sich nicht einladen</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>Play this seat at the laptop</source>
        <translation>Diesen Platz am Laptop spielen</translation>
    </message>
    <message>
        <source>Play with phones</source>
        <translation>Mit Handys spielen</translation>
    </message>
    <message>
        <source>Point the camera of your phone or tablet at the code, then tap your name.</source>
        <translation>Halte die Kamera deines Handys oder Tablets auf den Code und tippe dann auf deinen Namen.</translation>
    </message>
    <message>
        <source>QR code for {address}</source>
        <translation>QR-Code für {address}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the device</source>
        <translation>Gerät entfernen</translation>
    </message>
    <message>
        <source>Schools and hotels often keep devices apart. Use a phone’s hotspot or a small travel router; neither needs the internet. Or play at the laptop alone.</source>
        <translation>Schulen und Hotels trennen Geräte oft voneinander. Nimm den Hotspot eines Handys oder einen kleinen Reiserouter; beide brauchen kein Internet. Oder spielt nur am Laptop.</translation>
    </message>
    <message>
        <source>Switch a VPN off, on the laptop and on the phone.</source>
        <translation>Falls am Laptop oder am Handy ein VPN läuft, schalte es aus.</translation>
    </message>
    <message>
        <source>The firewall</source>
        <translation>Die Firewall</translation>
    </message>
    <message>
        <source>The same Wi-Fi</source>
        <translation>Dasselbe WLAN</translation>
    </message>
    <message>
        <source>The whole address</source>
        <translation>Die ganze Adresse</translation>
    </message>
    <message>
        <source>This computer does not let Wordshelf listen for devices:</source>
        <translation>Dieser Computer erlaubt keine Verbindungen zu Wordshelf:</translation>
    </message>
    <message>
        <source>This laptop has several addresses. Try another:</source>
        <translation>Dieser Laptop hat mehrere Adressen. Probier eine andere:</translation>
    </message>
    <message>
        <source>This laptop is in no network. Connect it to your Wi-Fi.</source>
        <translation>Dieser Laptop ist in keinem Netzwerk. Verbinde ihn mit eurem WLAN.</translation>
    </message>
    <message>
        <source>Try these, in this order</source>
        <translation>Probier der Reihe nach Folgendes</translation>
    </message>
</context>
</TS>
