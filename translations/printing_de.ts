<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>printing</name>
    <message numerus="yes">
        <source>%Ln left out for lack of a translation</source>
        <translation>
            <numerusform>%Ln fehlt mangels Übersetzung</numerusform>
            <numerusform>%Ln fehlen mangels Übersetzung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln Seite</numerusform>
            <numerusform>%Ln Seiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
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
        <source>A and B ask the same words in another order. The keys come last.</source>
        <translation>A und B fragen dieselben Wörter in anderer Reihenfolge ab. Die Lösungen stehen am Ende.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Alle Wörter</translation>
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
        <source>Answers in English</source>
        <translation>Antworten auf Englisch</translation>
    </message>
    <message>
        <source>Answers in German</source>
        <translation>Antworten auf Deutsch</translation>
    </message>
    <message>
        <source>Category cards</source>
        <translation>Kategoriekarten</translation>
    </message>
    <message>
        <source>Checked by</source>
        <translation>Kontrolliert von</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copy each word. Then fold the left side away at the line, and write it from memory.</source>
        <translation>Schreibe jedes Wort ab. Knicke dann die linke Hälfte nach hinten und schreibe es auswendig.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Draw or write the meaning.</source>
        <translation>Male oder schreibe die Bedeutung.</translation>
    </message>
    <message>
        <source>Flashcards</source>
        <translation>Lernkarten</translation>
    </message>
    <message>
        <source>Homework sheet</source>
        <translation>Hausaufgabenblatt</translation>
    </message>
    <message>
        <source>If another program has the file open, close it there. Or pick another folder.</source>
        <translation>Wenn die Datei in einem anderen Programm offen ist, schließe sie dort. Oder wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Key: {title}</source>
        <translation>Lösung: {title}</translation>
    </message>
    <message>
        <source>Language of the answers</source>
        <translation>Sprache der Antworten</translation>
    </message>
    <message>
        <source>Length of the test</source>
        <translation>Länge des Tests</translation>
    </message>
    <message>
        <source>Letter cards</source>
        <translation>Buchstabenkarten</translation>
    </message>
    <message>
        <source>My own cards</source>
        <translation>Meine eigenen Karten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name or team</source>
        <translation>Name oder Team</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Nothing to print</source>
        <translation>Nichts zu drucken</translation>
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
        <source>Pictures: OpenMoji (openmoji.org), CC BY-SA 4.0</source>
        <translation>Bilder: OpenMoji (openmoji.org), CC BY-SA 4.0</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Points (of {total})</source>
        <translation>Punkte (von {total})</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Print at actual size on both sides, turned on the long edge.</source>
        <translation>Drucke in Originalgröße und beidseitig, an der langen Kante gewendet.</translation>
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
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Show the next page</source>
        <translation>Nächste Seite zeigen</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Test A and B with key</source>
        <translation>Test A und B mit Lösung</translation>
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
        <source>The game’s own deck</source>
        <translation>Die Karten des Spiels</translation>
    </message>
    <message>
        <source>This computer has no program that shows a PDF.</source>
        <translation>Auf diesem Computer gibt es kein Programm, das PDFs anzeigt.</translation>
    </message>
    <message>
        <source>Topics of: {name}</source>
        <translation>Themen aus: {name}</translation>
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
    <message>
        <source>Without a topic</source>
        <translation>Ohne Thema</translation>
    </message>
    <message>
        <source>Write the words in English.</source>
        <translation>Schreibe die Wörter auf Englisch.</translation>
    </message>
    <message>
        <source>Write the words in German, nouns with their article.</source>
        <translation>Schreibe die Wörter auf Deutsch, Nomen mit Artikel.</translation>
    </message>
    <message>
        <source>Write the words in German.</source>
        <translation>Schreibe die Wörter auf Deutsch.</translation>
    </message>
</context>
</TS>
