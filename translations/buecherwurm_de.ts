<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>buecherwurm</name>
    <message numerus="yes">
        <source>%n category card(s) cannot be read</source>
        <translation>
            <numerusform>%n Kategoriekarte ist nicht lesbar</numerusform>
            <numerusform>%n Kategoriekarten sind nicht lesbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) left</source>
        <translation>
            <numerusform>noch %n Minute</numerusform>
            <numerusform>noch %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>2–10 players · 10 min</source>
        <translation>2–10 Personen · 10 Min.</translation>
    </message>
    <message>
        <source>A German word</source>
        <translation>Ein deutsches Wort</translation>
    </message>
    <message>
        <source>A card with several letters plays for any one of them.</source>
        <translation>Bei einer Karte mit mehreren Buchstaben suchst du dir einen aus.</translation>
    </message>
    <message>
        <source>A word counts only once a game</source>
        <translation>Jedes Wort gilt nur einmal pro Spiel</translation>
    </message>
    <message>
        <source>An English word</source>
        <translation>Ein englisches Wort</translation>
    </message>
    <message>
        <source>Answers may be said aloud</source>
        <translation>Antworten dürfen laut gesagt werden</translation>
    </message>
    <message>
        <source>As printed</source>
        <translation>Wie gedruckt</translation>
    </message>
    <message>
        <source>At this table answers are typed.</source>
        <translation>An diesem Tisch werden die Antworten geschrieben.</translation>
    </message>
    <message>
        <source>Be the first to get rid of all your letter cards.</source>
        <translation>Werde vor allen anderen deine Buchstabenkarten los.</translation>
    </message>
    <message>
        <source>Book stack</source>
        <translation>Bücherstapel</translation>
    </message>
    <message>
        <source>Buzz first</source>
        <translation>Erst buzzern</translation>
    </message>
    <message>
        <source>Buzz first, then answer.</source>
        <translation>Erst buzzern, dann antworten.</translation>
    </message>
    <message>
        <source>Buzz!</source>
        <translation>Buzzern!</translation>
    </message>
    <message>
        <source>Buzzer of {name}: {key}</source>
        <translation>Buzzer von {name}: {key}</translation>
    </message>
    <message>
        <source>Buzzers: each seat shows its own</source>
        <translation>Buzzer: Die Taste steht an jedem Platz</translation>
    </message>
    <message>
        <source>Category: {title}</source>
        <translation>Kategorie: {title}</translation>
    </message>
    <message>
        <source>Challenging</source>
        <translation>Knifflig</translation>
    </message>
    <message>
        <source>Challenging: two categories at once</source>
        <translation>Knifflig: zwei Kategorien zugleich</translation>
    </message>
    <message>
        <source>Change the category</source>
        <translation>Kategorie wechseln</translation>
    </message>
    <message>
        <source>Change the category, leave a race, or keep your cards</source>
        <translation>Kategorie wechseln, im Quiz passen oder Karten behalten</translation>
    </message>
    <message>
        <source>Change the category: you choose from a new card, and the next player answers first. When your time is up, you have to. If nobody plays a card for three categories per player, everyone may swap one.</source>
        <translation>Wechsle die Kategorie: Du wählst von einer neuen Karte, und wer nach dir kommt, antwortet zuerst. Ist deine Zeit um, musst du wechseln. Legt lange niemand eine Karte (drei Kategorien pro Person), dürfen alle eine tauschen.</translation>
    </message>
    <message>
        <source>Choose Quiz or Fast, not both.</source>
        <translation>Wähle Quiz oder Tempo, nicht beides.</translation>
    </message>
    <message>
        <source>Choose a category first.</source>
        <translation>Wähle zuerst eine Kategorie.</translation>
    </message>
    <message>
        <source>Choose a category or a pair</source>
        <translation>Eine Kategorie oder ein Paar wählen</translation>
    </message>
    <message>
        <source>Choose any of the three. The next player gets to answer first.</source>
        <translation>Wähle eine der drei Kategorien. Wer nach dir kommt, darf zuerst antworten.</translation>
    </message>
    <message>
        <source>Chooses</source>
        <translation>Wählt</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Cut in with a word, or change the category.</source>
        <translation>Übernimm mit einem Wort oder wechsle die Kategorie.</translation>
    </message>
    <message>
        <source>Did you mean {word}? Enter takes it.</source>
        <translation>Meinst du {word}? Mit Enter übernimmst du es.</translation>
    </message>
    <message>
        <source>Each card has three categories, from easy to hard. Choose the top one: click it, or press 1.</source>
        <translation>Jede Karte hat drei Kategorien, von leicht bis schwer. Wähle die oberste: Klick sie an oder drück die 1.</translation>
    </message>
    <message>
        <source>Each category takes one of your letters.</source>
        <translation>Jede Kategorie bekommt einen deiner Buchstaben.</translation>
    </message>
    <message>
        <source>Each word must fit both categories.</source>
        <translation>Jedes Wort muss zu beiden Kategorien passen.</translation>
    </message>
    <message>
        <source>Enter plays the card {card}.</source>
        <translation>Enter legt die Karte {card}.</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Fast: play on until you are cut off</source>
        <translation>Tempo: legen, bis jemand übernimmt</translation>
    </message>
    <message>
        <source>Find a place for your hardest letter first.</source>
        <translation>Such zuerst einen Platz für deinen schwersten Buchstaben.</translation>
    </message>
    <message>
        <source>Find the word for the last category first.</source>
        <translation>Such zuerst das Wort für die letzte Kategorie.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Erste Wörter</translation>
    </message>
    <message>
        <source>For this card the word must start with {card}.</source>
        <translation>Für diese Karte muss das Wort mit {card} anfangen.</translation>
    </message>
    <message>
        <source>From the end</source>
        <translation>Von hinten</translation>
    </message>
    <message>
        <source>Hands lie face up</source>
        <translation>Die Karten liegen offen</translation>
    </message>
    <message>
        <source>Hardly any order works. Find one that does.</source>
        <translation>Kaum eine Reihenfolge geht auf. Findest du eine?</translation>
    </message>
    <message>
        <source>In your hand: {card}</source>
        <translation>Auf deiner Hand: {card}</translation>
    </message>
    <message>
        <source>Is answering</source>
        <translation>Antwortet</translation>
    </message>
    <message>
        <source>Is thinking</source>
        <translation>Überlegt</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Keep my cards</source>
        <translation>Karten behalten</translation>
    </message>
    <message>
        <source>Keep the joker for where no other card fits.</source>
        <translation>Spar dir den Joker auf, bis keine andere Karte passt.</translation>
    </message>
    <message>
        <source>Key {key}</source>
        <translation>Taste {key}</translation>
    </message>
    <message>
        <source>Know a word? Buzz with {key}!</source>
        <translation>Du weißt ein Wort? Drück die {key}!</translation>
    </message>
    <message>
        <source>Know a word? Press your buzzer!</source>
        <translation>Du weißt ein Wort? Drück deinen Buzzer!</translation>
    </message>
    <message>
        <source>Letter cards</source>
        <translation>Buchstabenkarten</translation>
    </message>
    <message>
        <source>Masterpiece</source>
        <translation>Meisterstück</translation>
    </message>
    <message>
        <source>May buzz</source>
        <translation>Darf buzzern</translation>
    </message>
    <message>
        <source>May cut in</source>
        <translation>Darf übernehmen</translation>
    </message>
    <message>
        <source>May swap</source>
        <translation>Darf tauschen</translation>
    </message>
    <message>
        <source>Most bookish (chooses first)</source>
        <translation>Größte Leseratte (wählt zuerst)</translation>
    </message>
    <message>
        <source>Name a word for the category before time runs out.</source>
        <translation>Nenne ein Wort zur Kategorie, bevor die Zeit abläuft.</translation>
    </message>
    <message>
        <source>Name a word that fits the category and starts with one of your letters. Type it, or click the card, say the word aloud and press Enter. A card such as C/K offers each of its letters, and the star any. No word counts twice, not even as a plural or a translation.</source>
        <translation>Nenne ein Wort, das zur Kategorie passt und mit einem deiner Buchstaben anfängt. Schreib es, oder klick die Karte an, sag das Wort laut und drück Enter. Bei Karten wie C/K hast du die Wahl, der Stern gilt für jeden Buchstaben. Kein Wort gilt zweimal, auch nicht als Mehrzahl oder Übersetzung.</translation>
    </message>
    <message>
        <source>No idea</source>
        <translation>Keine Ahnung</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Nobody can play any more. The fewest cards win.</source>
        <translation>Niemand kann mehr legen. Wer die wenigsten Karten hat, gewinnt.</translation>
    </message>
    <message>
        <source>Nobody found a word, so {name} draws again.</source>
        <translation>Niemand wusste ein Wort, also zieht {name} noch einmal.</translation>
    </message>
    <message>
        <source>None of us knows</source>
        <translation>Uns fällt nichts ein</translation>
    </message>
    <message>
        <source>Odd letters</source>
        <translation>Harte Nüsse</translation>
    </message>
    <message>
        <source>Only the next player may change the category.</source>
        <translation>Nur wer nach dir kommt, darf die Kategorie wechseln.</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Ist raus</translation>
    </message>
    <message>
        <source>Plan all five words before you play one.</source>
        <translation>Plane alle fünf Wörter, bevor du eins spielst.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Legen</translation>
    </message>
    <message>
        <source>Play as many cards as you can!</source>
        <translation>Leg so viele Karten, wie du kannst!</translation>
    </message>
    <message>
        <source>Play one card after another, until the next player cuts in with a word or a change of category. Then it is their run.</source>
        <translation>Leg eine Karte nach der anderen, bis die Person nach dir mit einem Wort oder einer neuen Kategorie übernimmt. Dann ist sie an der Reihe.</translation>
    </message>
    <message>
        <source>Play your last card to win! A star is a joker for any letter. If nothing comes to mind, ask for a hint.</source>
        <translation>Leg deine letzte Karte und gewinne! Ein Stern ist ein Joker für jeden Buchstaben. Fällt dir nichts ein, hol dir einen Tipp.</translation>
    </message>
    <message>
        <source>Prepare a word</source>
        <translation>Bereite ein Wort vor</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Quiz and Fast need {fewest} or more players.</source>
        <translation>Für Quiz und Tempo müsst ihr mindestens {fewest} sein.</translation>
    </message>
    <message>
        <source>Quiz: everyone races</source>
        <translation>Quiz: alle um die Wette</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Said it!</source>
        <translation>Gesagt!</translation>
    </message>
    <message>
        <source>Save a letter</source>
        <translation>Gut aufheben</translation>
    </message>
    <message>
        <source>Shared cards</source>
        <translation>Freie Wahl</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Setzt aus</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Start typing, or choose a card!</source>
        <translation>Schreib los oder wähle eine Karte!</translation>
    </message>
    <message>
        <source>Still to come: {categories}</source>
        <translation>Danach kommt: {categories}</translation>
    </message>
    <message>
        <source>Stuck for a long time: {name}, you may swap one card.</source>
        <translation>Lange ging nichts: {name}, du darfst eine Karte tauschen.</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>Dir fällt nichts ein?</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Swap a card when everyone is stuck</source>
        <translation>Karte tauschen, wenn nichts mehr geht</translation>
    </message>
    <message>
        <source>That card is not in your hand.</source>
        <translation>Diese Karte hast du nicht auf der Hand.</translation>
    </message>
    <message>
        <source>That takes {wanted} cards, and there are {most}.</source>
        <translation>Das wären {wanted} Karten, es gibt aber nur {most}.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The game goes on with the other cards.</source>
        <translation>Das Spiel geht mit den übrigen Karten weiter.</translation>
    </message>
    <message>
        <source>The joker</source>
        <translation>Der Joker</translation>
    </message>
    <message>
        <source>The whole plan</source>
        <translation>Der große Plan</translation>
    </message>
    <message>
        <source>This is the last category. If you are stuck, undo a move.</source>
        <translation>Das ist die letzte Kategorie. Wenn du feststeckst, nimm einen Zug zurück.</translation>
    </message>
    <message>
        <source>This word plays the card {card}.</source>
        <translation>Mit diesem Wort legst du die Karte {card} ab.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Drei am Stück</translation>
    </message>
    <message>
        <source>Three seconds’ head start in Fast</source>
        <translation>Drei Sekunden Vorsprung bei Tempo</translation>
    </message>
    <message>
        <source>Time is up: {name} must change the category.</source>
        <translation>Die Zeit ist um: {name} muss die Kategorie wechseln.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Spieldauer</translation>
    </message>
    <message>
        <source>Time to think</source>
        <translation>Bedenkzeit</translation>
    </message>
    <message>
        <source>Too few words fit both. Choose one of the pairs.</source>
        <translation>Zu beiden passen zu wenige Wörter. Wähle eines der Paare.</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>Zwei auf einmal</translation>
    </message>
    <message>
        <source>Two categories are chosen, and every word must fit both.</source>
        <translation>Es gelten zwei Kategorien, und jedes Wort muss zu beiden passen.</translation>
    </message>
    <message>
        <source>Type a word that fits and starts with one of your letters.</source>
        <translation>Schreib ein passendes Wort, das mit einem deiner Buchstaben beginnt.</translation>
    </message>
    <message>
        <source>Type a word, or choose a card first.</source>
        <translation>Schreib zuerst ein Wort oder wähle eine Karte.</translation>
    </message>
    <message>
        <source>Type your word</source>
        <translation>Schreib dein Wort</translation>
    </message>
    <message>
        <source>Use the card {card}. The word begins “{start}…”</source>
        <translation>Nimm die Karte {card}. Das Wort beginnt mit „{start}…“</translation>
    </message>
    <message>
        <source>When you cannot think of a word, or the clock runs out, you change the category instead. Try it now: “Change the category”.</source>
        <translation>Fällt dir kein Wort ein oder läuft die Zeit ab, wechselst du stattdessen die Kategorie. Probier es aus: „Kategorie wechseln“.</translation>
    </message>
    <message>
        <source>Which letter will you need later? Keep it.</source>
        <translation>Welchen Buchstaben brauchst du später noch? Heb ihn auf.</translation>
    </message>
    <message>
        <source>Whoever chooses the category sits out, and the others race. Press your buzzer and begin your answer within two seconds. A miss puts you out until the next category; a hit lets you choose it.</source>
        <translation>Wer die Kategorie wählt, setzt aus, die anderen spielen um die Wette. Drück deinen Buzzer und beginne deine Antwort innerhalb von zwei Sekunden. Liegst du falsch, bist du bis zur nächsten Kategorie raus; liegst du richtig, darfst du sie wählen.</translation>
    </message>
    <message>
        <source>Whoever drew the category sits this one out.</source>
        <translation>Wer die Kategorie gezogen hat, setzt aus.</translation>
    </message>
    <message>
        <source>Whoever takes over has three seconds before a change.</source>
        <translation>Wer übernimmt, hat drei Sekunden, bevor gewechselt werden darf.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gewinnt</translation>
    </message>
    <message>
        <source>Wordshelf knows no word for your cards in this category.</source>
        <translation>In dieser Kategorie kennt Wordshelf kein Wort für deine Karten.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>You are out until the next category.</source>
        <translation>Du bist bis zur nächsten Kategorie raus.</translation>
    </message>
    <message>
        <source>You have no card for a word that starts with {letter}.</source>
        <translation>Für ein Wort mit {letter} hast du keine Karte.</translation>
    </message>
    <message>
        <source>You need not type. Click a letter card, say another animal aloud, and press “Said it!” or Enter.</source>
        <translation>Es geht auch ohne Schreiben: Klick eine Karte an, sag laut ein weiteres Tier und drück „Gesagt!“ oder Enter.</translation>
    </message>
    <message>
        <source>Your letters lie at the bottom. Name an animal that starts with one of them: type “{word}” or your own idea, then press Enter.</source>
        <translation>Unten liegen deine Buchstaben. Nenne ein Tier, das mit einem davon anfängt: Schreib „{word}“ oder deine eigene Idee und drück Enter.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>{card}, chosen</source>
        <translation>{card}, gewählt</translation>
    </message>
    <message>
        <source>{card}, said aloud</source>
        <translation>{card}, laut gesagt</translation>
    </message>
    <message>
        <source>{card}: now type your word.</source>
        <translation>{card}: Schreib jetzt dein Wort.</translation>
    </message>
    <message>
        <source>{card}: type your word, or say it aloud and press Enter.</source>
        <translation>{card}: Schreib dein Wort oder sag es laut und drück Enter.</translation>
    </message>
    <message>
        <source>{card}: type your word, or say it aloud.</source>
        <translation>{card}: Schreib dein Wort oder sag es laut.</translation>
    </message>
    <message>
        <source>{name} answered aloud and played {card}.</source>
        <translation>{name} hat laut geantwortet und {card} gelegt.</translation>
    </message>
    <message>
        <source>{name} buzzed first!</source>
        <translation>{name} hat zuerst gebuzzert!</translation>
    </message>
    <message>
        <source>{name} changes the category.</source>
        <translation>{name} wechselt die Kategorie.</translation>
    </message>
    <message>
        <source>{name} chose “{title}”.</source>
        <translation>{name} hat „{title}“ gewählt.</translation>
    </message>
    <message>
        <source>{name} has no idea.</source>
        <translation>{name} weiß kein Wort.</translation>
    </message>
    <message>
        <source>{name} has the keyboard. {other} takes it with {key}.</source>
        <translation>{name} hat die Tastatur. {other} holt sie sich mit der {key}.</translation>
    </message>
    <message>
        <source>{name} keeps all cards.</source>
        <translation>{name} behält alle Karten.</translation>
    </message>
    <message>
        <source>{name} said “{word}”.</source>
        <translation>{name} hat „{word}“ gesagt.</translation>
    </message>
    <message>
        <source>{name} swapped a card.</source>
        <translation>{name} hat eine Karte getauscht.</translation>
    </message>
    <message>
        <source>{name} took too long and is out for this category.</source>
        <translation>{name} hat zu lange gebraucht und ist für diese Kategorie raus.</translation>
    </message>
    <message>
        <source>{name}, choose a category.</source>
        <translation>{name}, wähle eine Kategorie.</translation>
    </message>
    <message>
        <source>{name}, choose a pair of categories.</source>
        <translation>{name}, wähle ein Kategorienpaar.</translation>
    </message>
    <message>
        <source>“{word}” has been named before, as “{earlier}”.</source>
        <translation>„{word}“ wurde schon genannt, als „{earlier}“.</translation>
    </message>
    <message>
        <source>“{word}” has been named before.</source>
        <translation>„{word}“ wurde schon genannt.</translation>
    </message>
</context>
</TS>
