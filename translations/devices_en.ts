<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>devices</name>
    <message numerus="yes">
        <source>%n device(s) without a seat</source>
        <translation>
            <numerusform>%n device without a seat</numerusform>
            <numerusform>%n devices without a seat</numerusform>
        </translation>
    </message>
</context>
</TS>
