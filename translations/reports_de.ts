<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>reports</name>
    <message>
        <source>+ known: written freely at the first try.   o shaky: right with help or at a later try.   × missed.   Empty: not yet asked.</source>
        <translation>+ sicher: auf Anhieb frei geschrieben.   o unsicher: mit Hilfe oder erst später richtig.   × falsch.   Leer: noch nicht gefragt.</translation>
    </message>
    <message>
        <source>All sections</source>
        <translation>Alle Abschnitte</translation>
    </message>
    <message>
        <source>All words asked</source>
        <translation>Alle abgefragten Wörter</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Answers by week</source>
        <translation>Antworten nach Wochen</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>Fold the solutions back and write each word. Unfold, compare, and write it once more.</source>
        <translation>Knicke die Lösungen nach hinten und schreibe jedes Wort auf. Klappe sie auf, vergleiche und schreibe es noch einmal.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Hardest words</source>
        <translation>Schwerste Wörter</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Nobody has missed any of these words or is shaky on them.</source>
        <translation>Bei keinem dieser Wörter lag jemand zuletzt falsch oder war unsicher.</translation>
    </message>
    <message>
        <source>Nobody has words to practise here.</source>
        <translation>Hier muss niemand etwas üben.</translation>
    </message>
    <message>
        <source>Not asked</source>
        <translation>Nicht gefragt</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>On the list</source>
        <translation>Listenwort</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Practice sheets</source>
        <translation>Übungsblätter</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Pupils and words</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Pupils over the weeks</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Reading the answers…</source>
        <translation>Die Antworten werden gelesen …</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Report for {name}</source>
        <translation>Bericht für {name}</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Save as {kind}</source>
        <translation>Als {kind} speichern</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Shaky</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Stars × {points}</source>
        <translation>Sterne × {points}</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>The four counts are of the chosen words. Each week, the latest first, shows the right answers out of all that were given.</source>
        <translation>Die vier Zahlen gelten für die gewählten Wörter. Jede Woche, die neueste zuerst, zeigt die richtigen von allen Antworten.</translation>
    </message>
    <message>
        <source>The numbers count pupils, by their latest answer.</source>
        <translation>Gezählt sind die Schülerinnen und Schüler, jeweils nach ihrer letzten Antwort.</translation>
    </message>
    <message>
        <source>The practice sheets are saved</source>
        <translation>Die Übungsblätter sind gespeichert</translation>
    </message>
    <message>
        <source>The report is saved</source>
        <translation>Der Bericht ist gespeichert</translation>
    </message>
    <message>
        <source>There are no answers yet. They come from the word round and the games for all.</source>
        <translation>Es gibt noch keine Antworten. Sie kommen aus der Vokabelrunde und den Spielen für alle.</translation>
    </message>
    <message>
        <source>They did not come up. The class may well know them.</source>
        <translation>Sie kamen nicht dran. Das heißt nicht, dass niemand sie kann.</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>Who knows what in {name}</source>
        <translation>Lernstand: {name}</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Words to practise: {name}</source>
        <translation>Wörter zum Üben: {name}</translation>
    </message>
    <message>
        <source>Words used</source>
        <translation>Verwendete Wörter</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Schriftlich</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Falsche Antworten</translation>
    </message>
    <message>
        <source>d MMM yy</source>
        <translation>dd.MM.yy</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>known</source>
        <translation>sicher</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>not yet asked</source>
        <translation>noch nicht gefragt</translation>
    </message>
    <message>
        <source>right {right} of {asked}</source>
        <translation>{right} von {asked} richtig</translation>
    </message>
    <message>
        <source>shaky</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>wrong answers: {answers}</source>
        <translation>falsche Antworten: {answers}</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
</context>
</TS>
