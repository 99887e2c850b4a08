<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>about</name>
    <message>
        <source>Credit and licence</source>
        <translation>Herkunft und Lizenz</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Schriften</translation>
    </message>
    <message>
        <source>It never uses the internet. What it saves stays on this computer.</source>
        <translation>Es benutzt nie das Internet. Was es speichert, bleibt auf diesem Computer.</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Wortlisten</translation>
    </message>
    <message>
        <source>Word lists, pictures, fonts and libraries</source>
        <translation>Wortlisten, Bilder, Schriften und Bibliotheken</translation>
    </message>
    <message>
        <source>Wordshelf is free software under the GNU General Public License, version 3 or later. You may share and change it. It comes with no warranty.</source>
        <translation>Wordshelf ist freie Software unter der GNU General Public License, Version 3 oder neuer. Du darfst es weitergeben und verändern. Es gibt keine Gewährleistung.</translation>
    </message>
    <message>
        <source>Wordshelf’s licence</source>
        <translation>Die Lizenz von Wordshelf</translation>
    </message>
</context>
</TS>
