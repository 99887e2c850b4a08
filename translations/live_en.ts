<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>live</name>
    <message numerus="yes">
        <source>%n here</source>
        <translation>
            <numerusform>%n here</numerusform>
            <numerusform>%n here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n min</source>
        <translation>
            <numerusform>%n min</numerusform>
            <numerusform>%n min</numerusform>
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
        <source>%n right answer(s)</source>
        <translation>
            <numerusform>%n right answer</numerusform>
            <numerusform>%n right answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) to rule on.</source>
        <translation>
            <numerusform>%n word to rule on.</numerusform>
            <numerusform>%n words to rule on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time is up, but %n pupil(s) still have words to come.</source>
        <translation>
            <numerusform>Time is up, but %n pupil has not had every word.</numerusform>
            <numerusform>Time is up, but %n pupils have not had every word.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n pupil(s).</source>
        <translation>
            <numerusform>Waiting for %n pupil.</numerusform>
            <numerusform>Waiting for %n pupils.</numerusform>
        </translation>
    </message>
</context>
</TS>
