<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>screens</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A match of %n round(s)</source>
        <translation>
            <numerusform>A match of %n round</numerusform>
            <numerusform>A match of %n rounds</numerusform>
        </translation>
    </message>
</context>
</TS>
