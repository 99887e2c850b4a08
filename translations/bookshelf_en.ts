<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>bookshelf</name>
    <message numerus="yes">
        <source>%n game(s), {wins} won</source>
        <translation>
            <numerusform>%n game, {wins} won</numerusform>
            <numerusform>%n games, {wins} won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>best win by %n card(s)</source>
        <translation>
            <numerusform>best win by %n card</numerusform>
            <numerusform>best win by %n cards</numerusform>
        </translation>
    </message>
</context>
</TS>
