<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>coach</name>
    <message>
        <source>Best common word</source>
        <translation>Bestes geläufiges Wort</translation>
    </message>
    <message>
        <source>Best of all</source>
        <translation>Bestes Wort überhaupt</translation>
    </message>
    <message>
        <source>Biggest missed chances</source>
        <translation>Größte verpasste Chancen</translation>
    </message>
    <message>
        <source>Chart of the game’s course</source>
        <translation>Diagramm des Spielverlaufs</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copied: {line}</source>
        <translation>Kopiert: {line}</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Spiel des Tages</translation>
    </message>
    <message>
        <source>Days played: {days}. Deals won: {wins}.</source>
        <translation>Tage gespielt: {days}. Siege: {wins}.</translation>
    </message>
    <message>
        <source>Everyone gets the same cards today, and they can be won: beat the animal or, alone in your nook, reach the par. Your first try counts.</source>
        <translation>Heute bekommen alle dieselben Karten, und mit ihnen kann man gewinnen: Besiege das Tier oder erreiche allein in deiner Leseecke die Vorgabe. Dein erster Versuch zählt.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Move {number} of {moves}: {name}</source>
        <translation>Zug {number} von {moves}: {name}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Kein Wort</translation>
    </message>
    <message>
        <source>None. No common word would have done better.</source>
        <translation>Keine. Kein geläufiges Wort wäre besser gewesen.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Said aloud</source>
        <translation>Laut gesagt</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>The end of the game</source>
        <translation>Das Ende des Spiels</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Today: {score}</source>
        <translation>Heute: {score}</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>Ab hier neu versuchen</translation>
    </message>
    <message>
        <source>Won: {score}</source>
        <translation>Gewonnen: {score}</translation>
    </message>
    <message>
        <source>Words in</source>
        <translation>Wörter auf</translation>
    </message>
</context>
</TS>
