<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>journey</name>
    <message>
        <source>Journey through the library</source>
        <translation>Reise durch die Bibliothek</translation>
    </message>
    <message>
        <source>Opens when you win the match above, or earn {stars} stars there.</source>
        <translation>Öffnet sich nach einem Sieg oder {stars} Sternen im Raum davor.</translation>
    </message>
    <message>
        <source>Words in</source>
        <translation>Wörter auf</translation>
    </message>
    <message>
        <source>Your reading room: {stars}</source>
        <translation>Dein Lesezimmer: {stars}</translation>
    </message>
    <message>
        <source>{earned} of {most} stars</source>
        <translation>{earned} von {most} Sternen</translation>
    </message>
    <message>
        <source>{name} is beaten</source>
        <translation>{name} ist besiegt</translation>
    </message>
    <message>
        <source>{name} wants a match</source>
        <translation>{name} fordert dich heraus</translation>
    </message>
</context>
</TS>
