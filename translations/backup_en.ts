<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>backup</name>
    <message numerus="yes">
        <source>%n file(s) left out, as damaged or oddly named:</source>
        <translation>
            <numerusform>%n file is left out, because it is damaged or its name does not work on every computer:</numerusform>
            <numerusform>%n files are left out, because they are damaged or their names do not work on every computer:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n finished game</numerusform>
            <numerusform>%n finished games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to continue</source>
        <translation>
            <numerusform>%n game to continue</numerusform>
            <numerusform>%n games to continue</numerusform>
        </translation>
    </message>
</context>
</TS>
