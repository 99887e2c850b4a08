<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>verba</name>
    <message>
        <source>2–8 players · 20 min</source>
        <translation>2–8 Personen · 20 Min.</translation>
    </message>
    <message>
        <source>A joker becomes any letter for good. A white card removes a letter. An anagram card lets you put the letters in a new order. You can combine them all in one move.</source>
        <translation>Ein Joker wird zu einem beliebigen Buchstaben und bleibt es dann. Eine weiße Karte entfernt einen Buchstaben. Mit einer Anagrammkarte darfst du die Buchstaben umstellen. All das kannst du in einem Zug kombinieren.</translation>
    </message>
    <message>
        <source>A move needs at least one card from your hand.</source>
        <translation>Für einen Zug brauchst du mindestens eine Karte aus deiner Hand.</translation>
    </message>
    <message>
        <source>A white card has to remove a letter.</source>
        <translation>Eine weiße Karte muss einen Buchstaben entfernen.</translation>
    </message>
    <message>
        <source>Add your letter to the word, and make a new one.</source>
        <translation>Leg deinen Buchstaben dazu, sodass ein neues Wort entsteht.</translation>
    </message>
    <message>
        <source>An anagram card changes the order. Just type {word}, and the game works out the cards.</source>
        <translation>Eine Anagrammkarte stellt Buchstaben um. Schreib einfach {word}, das Spiel sucht die Karten heraus.</translation>
    </message>
    <message>
        <source>Be the first to get rid of your hand and your stock. The more cards a move uses, the better.</source>
        <translation>Werde deine Hand und deinen Stapel vor den anderen los. Je mehr Karten du in einem Zug legst, desto besser.</translation>
    </message>
    <message>
        <source>Begin with the white card and one letter.</source>
        <translation>Beginne mit der weißen Karte und einem Buchstaben.</translation>
    </message>
    <message>
        <source>Cards to get rid of</source>
        <translation>Karten pro Person</translation>
    </message>
    <message>
        <source>Changing the order of the letters takes an anagram card.</source>
        <translation>Zum Umstellen der Buchstaben brauchst du eine Anagrammkarte.</translation>
    </message>
    <message>
        <source>Choose a + to move the letter there.</source>
        <translation>Wähle ein +, um den Buchstaben dorthin zu schieben.</translation>
    </message>
    <message>
        <source>Choose a letter to cover, or a + to slip the card in.</source>
        <translation>Wähle einen Buchstaben zum Überdecken oder ein + zum Einfügen.</translation>
    </message>
    <message>
        <source>Choose the letter to remove.</source>
        <translation>Wähle den Buchstaben, der weg soll.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Cover up</source>
        <translation>Überdecken</translation>
    </message>
    <message>
        <source>Dictionary words in any form, and single letters. Names, abbreviations and words from earlier in the game do not. In German, A, O and U can be laid as Ä, Ö and Ü, and ß is SS.</source>
        <translation>Wörter aus dem Wörterbuch in jeder Form, dazu einzelne Buchstaben. Namen, Abkürzungen und Wörter, die in diesem Spiel schon lagen, gelten nicht. A, O und U darfst du auch als Ä, Ö und Ü legen, und ß wird zu SS.</translation>
    </message>
    <message>
        <source>Each pile can take only one card in a move.</source>
        <translation>Auf jeden Buchstaben darf pro Zug nur eine Karte.</translation>
    </message>
    <message>
        <source>Every card that a loser has left is a point. The lowest total wins.</source>
        <translation>Wer verliert, bekommt für jede übrige Karte einen Punkt. Die kleinste Summe gewinnt.</translation>
    </message>
    <message>
        <source>Everyone passed. {name} opens a new word.</source>
        <translation>Alle haben gepasst. {name} beginnt ein neues Wort.</translation>
    </message>
    <message>
        <source>First choose a card from your hand.</source>
        <translation>Wähle zuerst eine Karte aus deiner Hand.</translation>
    </message>
    <message>
        <source>Hand: {card}</source>
        <translation>Hand: {card}</translation>
    </message>
    <message>
        <source>Hands lie face up</source>
        <translation>Die Karten liegen offen</translation>
    </message>
    <message>
        <source>House rule: at least one letter must stay uncovered.</source>
        <translation>Hausregel: Mindestens ein Buchstabe muss liegen bleiben.</translation>
    </message>
    <message>
        <source>Is playing</source>
        <translation>Ist dran</translation>
    </message>
    <message>
        <source>Laid: {card}</source>
        <translation>Gelegt: {card}</translation>
    </message>
    <message>
        <source>Lay it as {letter}</source>
        <translation>Als {letter} legen</translation>
    </message>
    <message>
        <source>Lay it on the table, then move the letters.</source>
        <translation>Leg sie auf den Tisch und stell dann die Buchstaben um.</translation>
    </message>
    <message>
        <source>Lay your cards on top of two letters.</source>
        <translation>Leg deine Karten auf zwei Buchstaben des Wortes.</translation>
    </message>
    <message>
        <source>Less is more</source>
        <translation>Weniger ist mehr</translation>
    </message>
    <message>
        <source>Let it grow</source>
        <translation>Es wächst</translation>
    </message>
    <message>
        <source>Look for a word of {length} letters.</source>
        <translation>Such ein Wort mit {length} Buchstaben.</translation>
    </message>
    <message>
        <source>Make a new word from the one on the table: slip letters in anywhere, or cover letters with different ones. Type the word, or click or drag the cards. Afterwards your hand is refilled.</source>
        <translation>Mach aus dem Wort auf dem Tisch ein neues: Füge an beliebigen Stellen Buchstaben ein oder überdecke welche mit anderen. Du kannst das Wort schreiben oder die Karten anklicken oder ziehen. Danach wird deine Hand aufgefüllt.</translation>
    </message>
    <message>
        <source>Masterpiece</source>
        <translation>Meisterstück</translation>
    </message>
    <message>
        <source>Mouse slipped a letter in. You can also cover one: put your {letter} on the {old} to make {word}.</source>
        <translation>Maus hat einen Buchstaben eingefügt. Du kannst auch einen überdecken: Leg dein {letter} auf das {old}, so wird {word} daraus.</translation>
    </message>
    <message>
        <source>No word is possible with these cards. You can only pass.</source>
        <translation>Mit diesen Karten geht kein Wort. Du kannst nur passen.</translation>
    </message>
    <message>
        <source>Now move the letters on the table into their new order.</source>
        <translation>Schieb jetzt die Buchstaben auf dem Tisch in die neue Reihenfolge.</translation>
    </message>
    <message>
        <source>One letter must stay uncovered</source>
        <translation>Ein Buchstabe muss liegen bleiben</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Einer mehr</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Pass. Once everyone has passed, the word is cleared, and whoever changed it last opens a new one. If nobody wants to open, the fewest cards win.</source>
        <translation>Dann passt du. Haben alle gepasst, wird das Wort abgeräumt, und wer es zuletzt verändert hat, beginnt ein neues. Will niemand beginnen, gewinnt, wer die wenigsten Karten hat.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Legen</translation>
    </message>
    <message numerus="yes">
        <source>Play all your cards in %n move(s).</source>
        <translation>
            <numerusform>Werde alle Karten in einem Zug los.</numerusform>
            <numerusform>Werde alle Karten in %n Zügen los.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put it at the end</source>
        <translation>Ans Ende legen</translation>
    </message>
    <message>
        <source>Put it before letter {number}</source>
        <translation>Vor Buchstabe {number} legen</translation>
    </message>
    <message numerus="yes">
        <source>Removing letters takes white cards, and you are %n short.</source>
        <translation>
            <numerusform>Zum Entfernen fehlt dir eine weiße Karte.</numerusform>
            <numerusform>Zum Entfernen fehlen dir %n weiße Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shake it up</source>
        <translation>Gut schütteln</translation>
    </message>
    <message>
        <source>Special cards</source>
        <translation>Sonderkarten</translation>
    </message>
    <message>
        <source>Stepping stone</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>Stock: {count}</source>
        <translation>Stapel: {count}</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>Dir fällt nichts ein?</translation>
    </message>
    <message>
        <source>Table, letter {number}: {letter}</source>
        <translation>Tisch, Buchstabe {number}: {letter}</translation>
    </message>
    <message>
        <source>That card cannot be laid as {letter}.</source>
        <translation>Diese Karte kannst du nicht als {letter} legen.</translation>
    </message>
    <message>
        <source>That card is not in your hand.</source>
        <translation>Diese Karte hast du nicht auf der Hand.</translation>
    </message>
    <message>
        <source>That card needs a word on the table. Open with letters.</source>
        <translation>Für diese Karte muss schon ein Wort liegen. Beginne mit Buchstaben.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The anagram card lets you change the order.</source>
        <translation>Mit der Anagrammkarte darfst du die Reihenfolge ändern.</translation>
    </message>
    <message>
        <source>The big leap</source>
        <translation>Der große Sprung</translation>
    </message>
    <message>
        <source>The biggest first move is a dead end. Begin with two cards.</source>
        <translation>Der größte erste Zug ist eine Sackgasse. Fang mit zwei Karten an.</translation>
    </message>
    <message>
        <source>The full share</source>
        <translation>Alle verteilen</translation>
    </message>
    <message>
        <source>The joker</source>
        <translation>Der Joker</translation>
    </message>
    <message>
        <source>The joker is whichever letter you lack.</source>
        <translation>Der Joker ist der Buchstabe, der dir fehlt.</translation>
    </message>
    <message>
        <source>The star is a joker for any letter. Use as many cards as you can in each move: the first to have none left wins.</source>
        <translation>Der Stern ist ein Joker für jeden Buchstaben. Leg in jedem Zug möglichst viele Karten: Wer zuerst keine mehr hat, gewinnt.</translation>
    </message>
    <message>
        <source>The table is empty. Open with any word.</source>
        <translation>Der Tisch ist leer. Beginne mit einem beliebigen Wort.</translation>
    </message>
    <message>
        <source>The white card</source>
        <translation>Die weiße Karte</translation>
    </message>
    <message>
        <source>The white card takes a letter away.</source>
        <translation>Die weiße Karte nimmt einen Buchstaben weg.</translation>
    </message>
    <message>
        <source>The {letter} on the table can only be covered, not changed.</source>
        <translation>Das {letter} auf dem Tisch kannst du nur überdecken, nicht umdeuten.</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Überlegt</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>Zeit pro Zug</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Turn the word on the table into a new one.</source>
        <translation>Mach aus dem Wort auf dem Tisch ein neues.</translation>
    </message>
    <message>
        <source>Type a word, or lay some cards.</source>
        <translation>Schreib ein Wort oder leg Karten.</translation>
    </message>
    <message>
        <source>Which letter is it?</source>
        <translation>Welcher Buchstabe soll es sein?</translation>
    </message>
    <message>
        <source>Which words count</source>
        <translation>Welche Wörter gelten</translation>
    </message>
    <message>
        <source>With an anagram card, the order of the letters has to change.</source>
        <translation>Mit einer Anagrammkarte muss sich die Reihenfolge ändern.</translation>
    </message>
    <message>
        <source>Words of both languages count</source>
        <translation>Wörter aus beiden Sprachen gelten</translation>
    </message>
    <message>
        <source>Words so far</source>
        <translation>Bisherige Wörter</translation>
    </message>
    <message>
        <source>Wordshelf does not know {word}. If you play it, the table votes.</source>
        <translation>Wordshelf kennt {word} nicht. Wenn du es legst, wird abgestimmt.</translation>
    </message>
    <message>
        <source>You can add and cover in the same move.</source>
        <translation>Du darfst im selben Zug einfügen und überdecken.</translation>
    </message>
    <message>
        <source>You drew a white card. It removes a letter: put it on the {old} to make {word}.</source>
        <translation>Du hast eine weiße Karte gezogen. Sie entfernt einen Buchstaben: Leg sie auf das {old}, so wird {word} daraus.</translation>
    </message>
    <message numerus="yes">
        <source>You have no card(s) for {letters}.</source>
        <translation>
            <numerusform>Dir fehlt eine Karte für {letters}.</numerusform>
            <numerusform>Dir fehlen Karten für {letters}.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no letter to open with. Click a card to discard it.</source>
        <translation>Du hast keinen Buchstaben zum Beginnen. Klick eine Karte an, um sie abzuwerfen.</translation>
    </message>
    <message numerus="yes">
        <source>You lack {letters}, and have only %n joker(s).</source>
        <translation>
            <numerusform>Dir fehlen {letters}, und du hast nur einen Joker.</numerusform>
            <numerusform>Dir fehlen {letters}, und du hast nur %n Joker.</numerusform>
        </translation>
    </message>
    <message>
        <source>You may discard only when you must open and have no letter.</source>
        <translation>Abwerfen darfst du nur, wenn du beginnen musst und keinen Buchstaben hast.</translation>
    </message>
    <message>
        <source>Your cards lie at the bottom. Open the game with {word}: type it or click its letters, then press Play.</source>
        <translation>Unten liegen deine Karten. Beginne mit {word}: Schreib es oder klick die Buchstaben an und drück dann auf „Legen“.</translation>
    </message>
    <message>
        <source>Your first word prepares the second.</source>
        <translation>Dein erstes Wort bereitet das zweite vor.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>anagram</source>
        <translation>Anagramm</translation>
    </message>
    <message>
        <source>anagram card</source>
        <translation>Anagrammkarte</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>entfernen</translation>
    </message>
    <message>
        <source>white card</source>
        <translation>weiße Karte</translation>
    </message>
    <message>
        <source>{letter} can only be covered with a different letter.</source>
        <translation>{letter} kannst du nur mit einem anderen Buchstaben überdecken.</translation>
    </message>
    <message>
        <source>{name} had no letter and discarded a card.</source>
        <translation>{name} hatte keinen Buchstaben und hat eine Karte abgeworfen.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} hat gepasst.</translation>
    </message>
    <message numerus="yes">
        <source>{name} played {word} with %n card(s).</source>
        <translation>
            <numerusform>{name} hat {word} mit einer Karte gelegt.</numerusform>
            <numerusform>{name} hat {word} mit %n Karten gelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>Für {name} ist die Zeit abgelaufen.</translation>
    </message>
    <message>
        <source>{word} again counts only with another meaning, after a vote.</source>
        <translation>{word} gilt nur mit anderer Bedeutung noch einmal. Darüber wird abgestimmt.</translation>
    </message>
    <message>
        <source>{word} has been played before in this game.</source>
        <translation>{word} lag in diesem Spiel schon einmal.</translation>
    </message>
    <message>
        <source>{word} is on the table already. The word has to change.</source>
        <translation>{word} liegt schon da. Das Wort muss sich ändern.</translation>
    </message>
    <message>
        <source>{word} is ready for your turn, if the word on the table stays.</source>
        <translation>{word} liegt für deinen Zug bereit, falls das Wort auf dem Tisch bleibt.</translation>
    </message>
    <message numerus="yes">
        <source>{word} plays %n card(s)</source>
        <translation>
            <numerusform>Mit {word} legst du %n Karte</numerusform>
            <numerusform>Mit {word} legst du %n Karten</numerusform>
        </translation>
    </message>
</context>
</TS>
