<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>shell</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>About your saved files</source>
        <translation>Zu deinen gespeicherten Dateien</translation>
    </message>
    <message>
        <source>Cannot save: {cause}. Play on; Wordshelf saves as soon as it can.</source>
        <translation>Speichern geht gerade nicht: {cause}. Spiel ruhig weiter, Wordshelf holt es so bald wie möglich nach.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Close this one</source>
        <translation>Dieses Fenster schließen</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>Is just learning to read and plays easy words.</source>
        <translation>Lernt gerade lesen und spielt leichte Wörter.</translation>
    </message>
    <message>
        <source>Is well read, but sometimes misses a chance.</source>
        <translation>Ist belesen, übersieht aber manche Chance.</translation>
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
        <source>Knows it all, and plans ahead as well.</source>
        <translation>Weiß alles und plant auch noch voraus.</translation>
    </message>
    <message>
        <source>Knows the words and pounces on the best move.</source>
        <translation>Kennt sich aus und schnappt sich den besten Zug.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>One of the game’s own files is faulty:</source>
        <translation>Eine Datei des Spiels ist fehlerhaft:</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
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
        <source>Takes its time and sticks to everyday words.</source>
        <translation>Lässt sich Zeit und bleibt bei Alltagswörtern.</translation>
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
        <source>Use the window that is open. Two at once would overwrite each other’s games.</source>
        <translation>Nimm das Fenster, das schon offen ist. Zwei zugleich würden sich gegenseitig die Spiele überschreiben.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Wer fängt an?</translation>
    </message>
    <message>
        <source>Wordshelf cannot save: {cause}. If you quit now, the latest moves are lost.</source>
        <translation>Wordshelf kann nicht speichern: {cause}. Wenn du jetzt beendest, gehen die letzten Züge verloren.</translation>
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
        <translation>{file} war beschädigt. Stattdessen gilt die letzte heile Fassung.</translation>
    </message>
</context>
</TS>
