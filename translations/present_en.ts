<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>present</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n card left</numerusform>
            <numerusform>%n cards left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n word(s)</source>
        <translation>
            <numerusform>Played %n word</numerusform>
            <numerusform>Played %n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is a word of %n letter(s) that starts with {start}.</source>
        <translation>
            <numerusform>A single letter will do, and it is not hard to find: {start}.</numerusform>
            <numerusform>There is a word of %n letters that starts with {start}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} win(s) the match!</source>
        <translation>
            <numerusform>{names} wins the match!</numerusform>
            <numerusform>{names} win the match!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} win(s) the round!</source>
        <translation>
            <numerusform>{names} wins the round!</numerusform>
            <numerusform>{names} win the round!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} win(s) the tournament!</source>
        <translation>
            <numerusform>{names} wins the tournament!</numerusform>
            <numerusform>{names} win the tournament!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} win(s)!</source>
        <translation>
            <numerusform>{names} wins!</numerusform>
            <numerusform>{names} win!</numerusform>
        </translation>
    </message>
</context>
</TS>
