<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>to_teams</name>
    <message>
        <source>A move needs at least one card from your hand.</source>
        <translation>Für einen Zug braucht ihr mindestens eine Karte aus eurer Hand.</translation>
    </message>
    <message>
        <source>Add more books, or choose the wild’s letter below it.</source>
        <translation>Stellt weitere Bücher dazu oder wählt unter dem Joker seinen Buchstaben.</translation>
    </message>
    <message>
        <source>All books must come from your hand. Missing: {letters}.</source>
        <translation>Alle Bücher müssen aus eurer Hand kommen. Euch fehlt: {letters}.</translation>
    </message>
    <message>
        <source>Changing the order of the letters takes an anagram card.</source>
        <translation>Zum Umstellen der Buchstaben braucht ihr eine Anagrammkarte.</translation>
    </message>
    <message>
        <source>Choose a + to move the letter there.</source>
        <translation>Wählt ein +, um den Buchstaben dorthin zu schieben.</translation>
    </message>
    <message>
        <source>Choose a category first.</source>
        <translation>Wählt zuerst eine Kategorie.</translation>
    </message>
    <message>
        <source>Choose a letter to cover, or a + to slip the card in.</source>
        <translation>Wählt einen Buchstaben zum Überdecken oder ein + zum Einfügen.</translation>
    </message>
    <message>
        <source>Choose its place.</source>
        <translation>Wählt einen Platz dafür.</translation>
    </message>
    <message>
        <source>Choose the letter to remove.</source>
        <translation>Wählt den Buchstaben, der weg soll.</translation>
    </message>
    <message>
        <source>Did you mean {word}?</source>
        <translation>Meint ihr {word}?</translation>
    </message>
    <message>
        <source>Did you mean {word}? Enter takes it.</source>
        <translation>Meint ihr {word}? Enter übernimmt es.</translation>
    </message>
    <message>
        <source>Discard books that are hard to use, or that you hold twice.</source>
        <translation>Werft Bücher ab, die schwer unterzubringen sind oder die ihr doppelt habt.</translation>
    </message>
    <message>
        <source>First choose a card from your hand.</source>
        <translation>Wählt zuerst eine Karte aus eurer Hand.</translation>
    </message>
    <message>
        <source>In your hand: {card}</source>
        <translation>Auf eurer Hand: {card}</translation>
    </message>
    <message>
        <source>In your word: {card}</source>
        <translation>In eurem Wort: {card}</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Ihr seid nicht dran.</translation>
    </message>
    <message>
        <source>It is your turn. Choose your own seat to see your nook again.</source>
        <translation>Ihr seid dran. Ein Klick auf euren Platz zeigt wieder eure Leseecke.</translation>
    </message>
    <message>
        <source>Lay it on the table, then move the letters.</source>
        <translation>Legt sie auf den Tisch und stellt dann die Buchstaben um.</translation>
    </message>
    <message>
        <source>No word is possible with these cards. You can only pass.</source>
        <translation>Mit diesen Karten geht kein Wort. Ihr könnt nur passen.</translation>
    </message>
    <message>
        <source>Nothing is left to draw: spell a word or pass.</source>
        <translation>Es gibt nichts mehr zu ziehen: Legt ein Wort oder passt.</translation>
    </message>
    <message>
        <source>Put your Decorations where they score most.</source>
        <translation>Stellt eure Deko dorthin, wo sie am meisten bringt.</translation>
    </message>
    <message numerus="yes">
        <source>Removing letters takes white cards, and you are %n short.</source>
        <translation>
            <numerusform>Zum Entfernen fehlt euch eine weiße Karte.</numerusform>
            <numerusform>Zum Entfernen fehlen euch %n weiße Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck for a long time: {name}, you may swap one card.</source>
        <translation>Lange ging nichts: {name}, ihr dürft eine Karte tauschen.</translation>
    </message>
    <message>
        <source>Take a book that helps you towards a long word.</source>
        <translation>Nehmt ein Buch, das euch einem langen Wort näherbringt.</translation>
    </message>
    <message>
        <source>Take one more card.</source>
        <translation>Nehmt noch eine Karte.</translation>
    </message>
    <message>
        <source>Choose it again to take it.</source>
        <translation>Wählt sie noch einmal, um sie zu nehmen.</translation>
    </message>
    <message>
        <source>That Decoration is not yours.</source>
        <translation>Diese Deko gehört euch nicht.</translation>
    </message>
    <message>
        <source>That book is not in your hand.</source>
        <translation>Dieses Buch habt ihr nicht auf der Hand.</translation>
    </message>
    <message>
        <source>That card cannot be laid as {letter}.</source>
        <translation>Diese Karte könnt ihr nicht als {letter} legen.</translation>
    </message>
    <message>
        <source>That card is not in your hand.</source>
        <translation>Diese Karte habt ihr nicht auf der Hand.</translation>
    </message>
    <message>
        <source>That card needs a word on the table. Open with letters.</source>
        <translation>Für diese Karte muss schon ein Wort liegen. Beginnt mit Buchstaben.</translation>
    </message>
    <message>
        <source>The end of the game begins.</source>
        <translation>Damit läutet ihr das Ende ein.</translation>
    </message>
    <message>
        <source>The table is empty. Open with any word.</source>
        <translation>Der Tisch ist leer. Beginnt mit einem beliebigen Wort.</translation>
    </message>
    <message>
        <source>The table is still voting.</source>
        <translation>Über das Wort ist noch nicht entschieden.</translation>
    </message>
    <message>
        <source>The table says that “{word}” does not count.</source>
        <translation>„{word}“ gilt nicht.</translation>
    </message>
    <message>
        <source>The {letter} on the table can only be covered, not changed.</source>
        <translation>Das {letter} auf dem Tisch könnt ihr nur überdecken, nicht umdeuten.</translation>
    </message>
    <message>
        <source>These books spell no word. You can only pass.</source>
        <translation>Diese Bücher ergeben kein Wort. Ihr könnt nur passen.</translation>
    </message>
    <message>
        <source>Try “{word}”.</source>
        <translation>Versucht es mit „{word}“.</translation>
    </message>
    <message>
        <source>Turn the word on the table into a new one.</source>
        <translation>Macht aus dem Wort auf dem Tisch ein neues.</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Euer Wort</translation>
    </message>
    <message>
        <source>Type a word, or choose a card first.</source>
        <translation>Nennt zuerst ein Wort oder wählt eine Karte.</translation>
    </message>
    <message>
        <source>Type a word, or lay some cards.</source>
        <translation>Nennt ein Wort oder legt Karten.</translation>
    </message>
    <message>
        <source>Type your word</source>
        <translation>Euer Wort</translation>
    </message>
    <message>
        <source>Use the card {card}. The word begins “{start}…”</source>
        <translation>Nehmt die Karte {card}. Das Wort beginnt mit „{start}…“</translation>
    </message>
    <message>
        <source>Use these cards: {cards}.</source>
        <translation>Nehmt diese Karten: {cards}.</translation>
    </message>
    <message>
        <source>Wordshelf does not know {word}. If you play it, the table votes.</source>
        <translation>Wordshelf kennt {word} nicht. Wenn ihr es legt, entscheidet die Lehrkraft.</translation>
    </message>
    <message>
        <source>Wordshelf does not know {word}. If you shelve it, the table votes.</source>
        <translation>Wordshelf kennt {word} nicht. Wenn ihr es ins Regal stellt, entscheidet die Lehrkraft.</translation>
    </message>
    <message>
        <source>Wordshelf knows no word for your cards in this category.</source>
        <translation>In dieser Kategorie kennt Wordshelf kein Wort für eure Karten.</translation>
    </message>
    <message>
        <source>You have no card for a word that starts with {letter}.</source>
        <translation>Für ein Wort mit {letter} habt ihr keine Karte.</translation>
    </message>
    <message numerus="yes">
        <source>You have no card(s) for {letters}.</source>
        <translation>
            <numerusform>Euch fehlt eine Karte für {letters}.</numerusform>
            <numerusform>Euch fehlen Karten für {letters}.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no letter to open with. Click a card to discard it.</source>
        <translation>Ihr habt keinen Buchstaben zum Beginnen. Wählt eine Karte zum Abwerfen.</translation>
    </message>
    <message>
        <source>You have taken one card, so take a second one now.</source>
        <translation>Ihr habt eine Karte genommen, also nehmt jetzt die zweite.</translation>
    </message>
    <message numerus="yes">
        <source>You lack {letters}, and have only %n joker(s).</source>
        <translation>
            <numerusform>Euch fehlen {letters}, und ihr habt nur einen Joker.</numerusform>
            <numerusform>Euch fehlen {letters}, und ihr habt nur %n Joker.</numerusform>
        </translation>
    </message>
    <message>
        <source>You may discard only when you must open and have no letter.</source>
        <translation>Abwerfen dürft ihr nur, wenn ihr beginnen müsst und keinen Buchstaben habt.</translation>
    </message>
    <message>
        <source>You may keep {limit} books. Choose {count} to discard.</source>
        <translation>Ihr dürft {limit} Bücher behalten. Wählt {count} zum Abwerfen.</translation>
    </message>
    <message>
        <source>You may only discard down to {limit} books.</source>
        <translation>Ihr dürft nur abwerfen, bis ihr noch {limit} Bücher habt.</translation>
    </message>
    <message>
        <source>You may pass only when there is nothing left to draw.</source>
        <translation>Passen dürft ihr nur, wenn es nichts mehr zu ziehen gibt.</translation>
    </message>
    <message>
        <source>Your Decorations stand in the best way and score {points}.</source>
        <translation>Besser kann eure Deko nicht stehen. Sie bringt {points}.</translation>
    </message>
    <message>
        <source>Your last turn: spell a word or take 2 cards.</source>
        <translation>Euer letzter Zug: Legt ein Wort oder nehmt 2 Karten.</translation>
    </message>
    <message>
        <source>Your nook</source>
        <translation>Eure Leseecke</translation>
    </message>
    <message>
        <source>Your nook is finished already.</source>
        <translation>Eure Leseecke ist schon fertig.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ihr seid dran</translation>
    </message>
    <message>
        <source>Your turn: spell a word or take 2 cards.</source>
        <translation>Ihr seid dran: Legt ein Wort oder nehmt 2 Karten.</translation>
    </message>
    <message>
        <source>{card}: type your word, or say it aloud and press Enter.</source>
        <translation>{card}: Sagt euer Wort. Enter legt die Karte.</translation>
    </message>
    <message>
        <source>{letter} can only be covered with a different letter.</source>
        <translation>{letter} könnt ihr nur mit einem anderen Buchstaben überdecken.</translation>
    </message>
    <message>
        <source>{name}, choose a category.</source>
        <translation>{name}, wählt eine Kategorie.</translation>
    </message>
    <message>
        <source>{name}, it is your turn.</source>
        <translation>{name}, ihr seid dran.</translation>
    </message>
    <message>
        <source>{word} again counts only with another meaning, after a vote.</source>
        <translation>{word} gilt nur mit anderer Bedeutung noch einmal. Darüber entscheidet die Lehrkraft.</translation>
    </message>
    <message numerus="yes">
        <source>{word} plays %n card(s)</source>
        <translation>
            <numerusform>Mit {word} legt ihr %n Karte</numerusform>
            <numerusform>Mit {word} legt ihr %n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{word}: {points} ({parts}). You draw %n book(s).</source>
        <translation>
            <numerusform>{word}: {points} ({parts}). Ihr zieht %n Buch.</numerusform>
            <numerusform>{word}: {points} ({parts}). Ihr zieht %n Bücher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“Arrange for me” would give you %n more point(s).</source>
        <translation>
            <numerusform>Mit „Dekorier für mich“ hättet ihr %n Punkt mehr.</numerusform>
            <numerusform>Mit „Dekorier für mich“ hättet ihr %n Punkte mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{word}” would need a vote, and you get only one a turn.</source>
        <translation>Über „{word}“ müsste die Lehrkraft entscheiden. Das geht nur einmal pro Zug.</translation>
    </message>
</context>
</TS>
