<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>nook</name>
    <message numerus="yes">
        <source>%n Decoration(s)</source>
        <translation>
            <numerusform>%n Decoration</numerusform>
            <numerusform>%n Decorations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n book(s)</source>
        <translation>
            <numerusform>%n book</numerusform>
            <numerusform>%n books</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n book(s) in hand</source>
        <translation>
            <numerusform>%n book in hand</numerusform>
            <numerusform>%n books in hand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n discarded book(s)</source>
        <translation>
            <numerusform>%n discarded book</numerusform>
            <numerusform>%n discarded books</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Book deck: %n card(s)</source>
        <translation>
            <numerusform>Book deck: %n card</numerusform>
            <numerusform>Book deck: %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Decoration deck: %n card(s)</source>
        <translation>
            <numerusform>Decoration deck: %n card</numerusform>
            <numerusform>Decoration deck: %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each discarded book costs %n point(s).</source>
        <translation>
            <numerusform>Each discarded book costs %n point.</numerusform>
            <numerusform>Each discarded book costs %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Points on %n spine(s)</source>
        <translation>
            <numerusform>Points on %n spine</numerusform>
            <numerusform>Points on %n spines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{word}: Ambience for %n book(s)</source>
        <translation>
            <numerusform>{word}: Ambience for %n book</numerusform>
            <numerusform>{word}: Ambience for %n books</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{word}: {points} ({parts}). You draw %n book(s).</source>
        <translation>
            <numerusform>{word}: {points} ({parts}). You draw %n book.</numerusform>
            <numerusform>{word}: {points} ({parts}). You draw %n books.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“Arrange for me” would give you %n more point(s).</source>
        <translation>
            <numerusform>“Arrange for me” would give you %n more point.</numerusform>
            <numerusform>“Arrange for me” would give you %n more points.</numerusform>
        </translation>
    </message>
</context>
</TS>
