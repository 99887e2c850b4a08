<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>bookshelf</name>
    <message numerus="yes">
        <source>%n different word(s) played so far</source>
        <translation>
            <numerusform>Bisher %n Wort gespielt</numerusform>
            <numerusform>Bisher %n verschiedene Wörter gespielt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s), {wins} won</source>
        <translation>
            <numerusform>%n Spiel, {wins} gewonnen</numerusform>
            <numerusform>%n Spiele, {wins} gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Dusting the shelf…</source>
        <translation>Das Regal wird abgestaubt …</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Finish a game, and its best words move in.</source>
        <translation>Spielt ein Spiel zu Ende, dann ziehen seine besten Wörter hier ein.</translation>
    </message>
    <message>
        <source>Games and wins</source>
        <translation>Spiele und Siege</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>Keep words from a game’s word list or its review.</source>
        <translation>Wörter kannst du dir im Spiel unter „Wörter“ oder im Rückblick merken.</translation>
    </message>
    <message>
        <source>Longest words</source>
        <translation>Längste Wörter</translation>
    </message>
    <message>
        <source>My word list</source>
        <translation>Meine Wortliste</translation>
    </message>
    <message>
        <source>New words in each of the last games</source>
        <translation>Neue Wörter in den letzten Spielen</translation>
    </message>
    <message>
        <source>Newest words</source>
        <translation>Neueste Wörter</translation>
    </message>
    <message>
        <source>None has been finished yet.</source>
        <translation>Noch ist keine fertig.</translation>
    </message>
    <message>
        <source>Our bookshelf</source>
        <translation>Unser Bücherregal</translation>
    </message>
    <message>
        <source>Our finished nooks</source>
        <translation>Unsere fertigen Leseecken</translation>
    </message>
    <message>
        <source>Our longest words</source>
        <translation>Unsere längsten Wörter</translation>
    </message>
    <message>
        <source>Remove {word}</source>
        <translation>{word} entfernen</translation>
    </message>
    <message>
        <source>Whose shelf</source>
        <translation>Wessen Regal</translation>
    </message>
</context>
</TS>
