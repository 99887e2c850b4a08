<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>table</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Noch %n Sekunde</numerusform>
            <numerusform>Noch %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>A computer can keep a seat warm and hand it back.</source>
        <translation>Ein Computer kann einspringen und den Platz später wieder abgeben.</translation>
    </message>
    <message>
        <source>A person plays here</source>
        <translation>Eine Person spielt hier</translation>
    </message>
    <message>
        <source>A person plays on a phone</source>
        <translation>Eine Person spielt am Handy</translation>
    </message>
    <message>
        <source>Calendar and sharing</source>
        <translation>Kalender und Teilen</translation>
    </message>
    <message>
        <source>Cards and table</source>
        <translation>Karten und Tisch</translation>
    </message>
    <message>
        <source>End and score now</source>
        <translation>Jetzt beenden und werten</translation>
    </message>
    <message>
        <source>End the game?</source>
        <translation>Das Spiel beenden?</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>It will be scored as it stands.</source>
        <translation>Gewertet wird der jetzige Stand.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Letters on the screen</source>
        <translation>Buchstaben auf dem Bildschirm</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>On with the evening</source>
        <translation>Weiter im Spieleabend</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Handys</translation>
    </message>
    <message>
        <source>Picture of the table</source>
        <translation>Bild des Tisches</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Ein richtiges Spiel spielen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Dieselben Karten noch mal</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Speichern und gehen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>Eine Lösung zeigen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Someone leaves or returns</source>
        <translation>Jemand geht oder kommt zurück</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>To the library</source>
        <translation>Zur Bibliothek</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Your word</source>
        <translation>Dein Wort</translation>
    </message>
    <message>
        <source>{key} reads out the whole table.</source>
        <translation>{key} liest den ganzen Tisch vor.</translation>
    </message>
    <message>
        <source>{name} plays instead (level {level})</source>
        <translation>{name} springt ein (Stufe {level})</translation>
    </message>
</context>
</TS>
