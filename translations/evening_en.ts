<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>evening</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n game(s)</source>
        <translation>
            <numerusform>After %n game</numerusform>
            <numerusform>After %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n time(s)</source>
        <translation>
            <numerusform>Played %n time</numerusform>
            <numerusform>Played %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} win(s) the evening!</source>
        <translation>
            <numerusform>{names} wins the evening!</numerusform>
            <numerusform>{names} win the evening!</numerusform>
        </translation>
    </message>
</context>
</TS>
