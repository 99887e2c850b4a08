<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>bookshelf</name>
    <message numerus="yes">
        <source>%n different word(s) played so far</source>
        <translation>
            <numerusform>%n word played so far</numerusform>
            <numerusform>%n different words played so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s), {wins} won</source>
        <translation>
            <numerusform>%n game, {wins} won</numerusform>
            <numerusform>%n games, {wins} won</numerusform>
        </translation>
    </message>
</context>
</TS>
