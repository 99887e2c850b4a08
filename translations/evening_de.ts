<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>evening</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n game(s)</source>
        <translation>
            <numerusform>Nach %n Spiel</numerusform>
            <numerusform>Nach %n Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>And the evening goes to…</source>
        <translation>Und der Abend geht an …</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Begin the evening</source>
        <translation>Den Abend beginnen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>End the evening</source>
        <translation>Den Abend beenden</translation>
    </message>
    <message>
        <source>Game evening</source>
        <translation>Spieleabend</translation>
    </message>
    <message>
        <source>Good night!</source>
        <translation>Gute Nacht!</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play any games you like, and take turns at starting. Each game gives you one point, and one more for everyone whom you leave behind. The house rules are those of last time.</source>
        <translation>Spielt, was ihr wollt, und fangt reihum an. Jedes Spiel bringt einen Punkt und einen weiteren für jede Person, die ihr hinter euch lasst. Es gelten die Hausregeln vom letzten Mal.</translation>
    </message>
    <message>
        <source>Play on after all</source>
        <translation>Doch noch weiterspielen</translation>
    </message>
    <message numerus="yes">
        <source>Played %n time(s)</source>
        <translation>
            <numerusform>%n-mal gespielt</numerusform>
            <numerusform>%n-mal gespielt</numerusform>
        </translation>
    </message>
    <message>
        <source>Tonight’s players</source>
        <translation>Heute dabei</translation>
    </message>
    <message>
        <source>Your best words go to the bookshelf.</source>
        <translation>Eure besten Wörter kommen ins Bücherregal.</translation>
    </message>
    <message numerus="yes">
        <source>{names} win(s) the evening!</source>
        <translation>
            <numerusform>{names} gewinnt den Abend!</numerusform>
            <numerusform>{names} gewinnen den Abend!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} starts the next game.</source>
        <translation>Im nächsten Spiel fängt {name} an.</translation>
    </message>
</context>
</TS>
