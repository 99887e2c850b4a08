<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>buecherwurm</name>
    <message numerus="yes">
        <source>%n category card(s) cannot be read</source>
        <translation>
            <numerusform>%n category card cannot be read</numerusform>
            <numerusform>%n category cards cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) left</source>
        <translation>
            <numerusform>%n minute left</numerusform>
            <numerusform>%n minutes left</numerusform>
        </translation>
    </message>
</context>
</TS>
