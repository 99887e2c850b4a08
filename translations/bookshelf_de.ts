<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>bookshelf</name>
    <message numerus="yes">
        <source>%n game(s), {wins} won</source>
        <translation>
            <numerusform>%n Spiel, {wins} gewonnen</numerusform>
            <numerusform>%n Spiele, {wins} gewonnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Against the animals</source>
        <translation>Gegen die Tiere</translation>
    </message>
    <message>
        <source>Against {name}: {won} won, {lost} lost</source>
        <translation>Gegen {name}: {won} gewonnen, {lost} verloren</translation>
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
        <source>Reading room</source>
        <translation>Lesezimmer</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The words of your games and puzzles gather here.</source>
        <translation>Hier sammeln sich die Wörter aus deinen Spielen und Rätseln.</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Whose shelf</source>
        <translation>Wessen Regal</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Words collected</source>
        <translation>Gesammelte Wörter</translation>
    </message>
    <message>
        <source>best score {points}</source>
        <translation>Bestwert {points}</translation>
    </message>
    <message numerus="yes">
        <source>best win by %n card(s)</source>
        <translation>
            <numerusform>höchster Sieg mit %n Karte Vorsprung</numerusform>
            <numerusform>höchster Sieg mit %n Karten Vorsprung</numerusform>
        </translation>
    </message>
    <message>
        <source>{stars} from the puzzles. Next, at {price}: {thing}</source>
        <translation>{stars} aus den Rätseln. Als Nächstes, bei {price}: {thing}</translation>
    </message>
    <message>
        <source>{stars}. Your room is complete!</source>
        <translation>{stars}. Dein Zimmer ist fertig eingerichtet!</translation>
    </message>
</context>
</TS>
