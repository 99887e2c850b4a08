<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>kit</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Brought back: {name}</source>
        <translation>Wiederhergestellt: {name}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>Eine Karte wählen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Deleted: {name}</source>
        <translation>Gelöscht: {name}</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Go through everything on the table</source>
        <translation>Alles auf dem Tisch der Reihe nach durchgehen</translation>
    </message>
    <message>
        <source>Go to the cards and the buttons</source>
        <translation>Zu den Karten und Knöpfen springen</translation>
    </message>
    <message>
        <source>Have a screen reader read the whole table</source>
        <translation>Den ganzen Tisch vom Screenreader vorlesen lassen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Switch between English and German</source>
        <translation>Zwischen Deutsch und Englisch wechseln</translation>
    </message>
    <message>
        <source>They have not been saved.</source>
        <translation>Sie sind noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Use the chosen card</source>
        <translation>Die gewählte Karte benutzen</translation>
    </message>
</context>
</TS>
