<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>to_teams</name>
    <message>
        <source>The table is still voting.</source>
        <translation>The word has not been decided yet.</translation>
    </message>
    <message>
        <source>The table says that “{word}” does not count.</source>
        <translation>“{word}” does not count.</translation>
    </message>
    <message>
        <source>Wordshelf does not know {word}. If you play it, the table votes.</source>
        <translation>Wordshelf does not know {word}. If you play it, the teacher decides.</translation>
    </message>
    <message>
        <source>Wordshelf does not know {word}. If you shelve it, the table votes.</source>
        <translation>Wordshelf does not know {word}. If you shelve it, the teacher decides.</translation>
    </message>
    <message>
        <source>{word} again counts only with another meaning, after a vote.</source>
        <translation>{word} again counts only with another meaning. The teacher decides.</translation>
    </message>
    <message>
        <source>“{word}” would need a vote, and you get only one a turn.</source>
        <translation>The teacher would have to decide on “{word}”, and does so only once a turn.</translation>
    </message>
</context>
</TS>
