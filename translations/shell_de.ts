<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>shell</name>
    <message>
        <source>About your saved files</source>
        <translation>Zu deinen gespeicherten Dateien</translation>
    </message>
    <message>
        <source>Cannot save: {cause}. Play on; Wordshelf saves as soon as it can.</source>
        <translation>Speichern geht gerade nicht: {cause}. Spiel ruhig weiter, Wordshelf holt es so bald wie möglich nach.</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Klassenzimmer</translation>
    </message>
    <message>
        <source>Close this one</source>
        <translation>Dieses Fenster schließen</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>{game} fortsetzen</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Spiel des Tages</translation>
    </message>
    <message>
        <source>Game evening</source>
        <translation>Spieleabend</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Das Spiel wird ausgewertet …</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Its record is damaged. The points and words are kept.</source>
        <translation>Die Aufzeichnung des Spiels ist beschädigt. Punkte und Wörter bleiben erhalten.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Keep {word} in my word list</source>
        <translation>{word} in meiner Wortliste merken</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gemerkt</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>On with the evening</source>
        <translation>Weiter im Spieleabend</translation>
    </message>
    <message>
        <source>One of the game’s own files is faulty:</source>
        <translation>Eine Datei des Spiels ist fehlerhaft:</translation>
    </message>
    <message>
        <source>Our bookshelf</source>
        <translation>Unser Bücherregal</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play {game} again</source>
        <translation>Noch einmal {game}</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Beenden, ohne zu speichern?</translation>
    </message>
    <message>
        <source>Resume the lesson</source>
        <translation>Stunde fortsetzen</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Die Karten werden gemischt …</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Da ist etwas schiefgegangen</translation>
    </message>
    <message>
        <source>Sorry! Your game is saved, and you can continue it from here.</source>
        <translation>Entschuldige! Dein Spiel ist gespeichert, und du kannst es von hier aus fortsetzen.</translation>
    </message>
    <message>
        <source>The backup in {file} could not be put in place completely. Nothing is saved until it is. Make sure that the disk has room and can be written to, then restart Wordshelf.</source>
        <translation>Die Sicherung in {file} konnte nicht ganz eingespielt werden. Bis dahin wird nichts gespeichert. Sorge dafür, dass der Datenträger Platz hat und beschreibbar ist, und starte Wordshelf dann neu.</translation>
    </message>
    <message>
        <source>The cards cannot be dealt</source>
        <translation>Die Karten lassen sich nicht austeilen</translation>
    </message>
    <message>
        <source>The damaged file is kept as {name}.</source>
        <translation>Die beschädigte Datei bleibt als {name} erhalten.</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translation>Die Einzelheiten stehen in {file}.</translation>
    </message>
    <message>
        <source>The last game cannot be continued</source>
        <translation>Das letzte Spiel lässt sich nicht fortsetzen</translation>
    </message>
    <message>
        <source>Three word games, two languages, one table</source>
        <translation>Drei Wortspiele, zwei Sprachen, ein Tisch</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>Use the window that is open. Two at once would overwrite each other’s games.</source>
        <translation>Nimm das Fenster, das schon offen ist. Zwei zugleich würden sich gegenseitig die Spiele überschreiben.</translation>
    </message>
    <message>
        <source>Wordshelf cannot save: {cause}. If you quit now, all that is unsaved is lost.</source>
        <translation>Wordshelf kann nicht speichern: {cause}. Wenn du jetzt beendest, geht alles verloren, was noch nicht gespeichert ist.</translation>
    </message>
    <message>
        <source>Wordshelf is already open</source>
        <translation>Wordshelf ist schon geöffnet</translation>
    </message>
    <message>
        <source>Your own word list is on the bookshelf.</source>
        <translation>Deine eigene Wortliste steht im Bücherregal.</translation>
    </message>
    <message>
        <source>another program has the file open</source>
        <translation>Ein anderes Programm hat die Datei geöffnet</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the folder is read-only</source>
        <translation>Der Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>{file} could not be read. It stays untouched.</source>
        <translation>{file} ließ sich nicht lesen. Die Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>{file} is damaged and could not be opened.</source>
        <translation>{file} ist beschädigt und ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>{file} is from a newer Wordshelf. It stays untouched, so changes to it are not saved.</source>
        <translation>{file} stammt von einem neueren Wordshelf. Die Datei bleibt unverändert, Änderungen daran werden also nicht gespeichert.</translation>
    </message>
    <message>
        <source>{file} was damaged, so its last good copy is used.</source>
        <translation>{file} war beschädigt. Stattdessen gilt die letzte unbeschädigte Fassung.</translation>
    </message>
</context>
</TS>
