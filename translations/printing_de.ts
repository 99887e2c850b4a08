<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>printing</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>2 long rounds to a page</source>
        <translation>2 lange Runden pro Seite</translation>
    </message>
    <message>
        <source>6 rounds to a page</source>
        <translation>6 Runden pro Seite</translation>
    </message>
    <message>
        <source>Answer sheet</source>
        <translation>Antwortbogen</translation>
    </message>
    <message>
        <source>Answer sheets for writing rounds</source>
        <translation>Antwortbögen für Schreibrunden</translation>
    </message>
    <message>
        <source>Category cards</source>
        <translation>Kategoriekarten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>If another program has the file open, close it there. Or pick another folder.</source>
        <translation>Wenn die Datei in einem anderen Programm offen ist, schließe sie dort. Oder wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Letter cards</source>
        <translation>Buchstabenkarten</translation>
    </message>
    <message>
        <source>List: {name}</source>
        <translation>Liste: {name}</translation>
    </message>
    <message>
        <source>My own cards</source>
        <translation>Meine eigenen Karten</translation>
    </message>
    <message>
        <source>Name or team</source>
        <translation>Name oder Team</translation>
    </message>
    <message>
        <source>Nothing here can be put on a card.</source>
        <translation>Hier gibt es nichts, was auf eine Karte passt.</translation>
    </message>
    <message>
        <source>Open it to print</source>
        <translation>Zum Drucken öffnen</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Print at actual size, and cut from mark to mark.</source>
        <translation>Drucke in Originalgröße und schneide von Marke zu Marke.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>The PDF is saved</source>
        <translation>Das PDF ist gespeichert</translation>
    </message>
    <message>
        <source>The file could not be written</source>
        <translation>Die Datei ließ sich nicht schreiben</translation>
    </message>
    <message>
        <source>The first page</source>
        <translation>Die erste Seite</translation>
    </message>
    <message>
        <source>The game’s own deck</source>
        <translation>Die Karten des Spiels</translation>
    </message>
    <message>
        <source>This computer has no program that shows a PDF.</source>
        <translation>Auf diesem Computer gibt es kein Programm, das PDFs anzeigt.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Two at once: {pairs}</source>
        <translation>Zwei auf einmal: {pairs}</translation>
    </message>
    <message>
        <source>Two half pages of 4 short rounds</source>
        <translation>Zwei halbe Seiten mit je 4 Runden</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Welche</translation>
    </message>
</context>
</TS>
