<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>verba</name>
    <message numerus="yes">
        <source>Play all your cards in %n move(s).</source>
        <translation>
            <numerusform>Play all your cards in %n move.</numerusform>
            <numerusform>Play all your cards in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removing letters takes white cards, and you are %n short.</source>
        <translation>
            <numerusform>Removing a letter takes a white card, and you are one short.</numerusform>
            <numerusform>Removing letters takes white cards, and you are %n short.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have no card(s) for {letters}.</source>
        <translation>
            <numerusform>You have no card for {letters}.</numerusform>
            <numerusform>You have no cards for {letters}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lack {letters}, and have only %n joker(s).</source>
        <translation>
            <numerusform>You lack {letters}, and have only one joker.</numerusform>
            <numerusform>You lack {letters}, and have only %n jokers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} played {word} with %n card(s).</source>
        <translation>
            <numerusform>{name} played {word} with one card.</numerusform>
            <numerusform>{name} played {word} with %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{word} plays %n card(s)</source>
        <translation>
            <numerusform>{word} plays %n card</numerusform>
            <numerusform>{word} plays %n cards</numerusform>
        </translation>
    </message>
</context>
</TS>
