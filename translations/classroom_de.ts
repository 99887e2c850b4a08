<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>classroom</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) left</source>
        <translation>
            <numerusform>Noch %n Minute</numerusform>
            <numerusform>Noch %n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missed word(s) come first.</source>
        <translation>
            <numerusform>%n offenes Wort kommt zuerst.</numerusform>
            <numerusform>%n offene Wörter kommen zuerst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n present</source>
        <translation>
            <numerusform>%n anwesend</numerusform>
            <numerusform>%n anwesend</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n Name</numerusform>
            <numerusform>%n Namen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n Team</numerusform>
            <numerusform>%n Teams</numerusform>
        </translation>
    </message>
    <message>
        <source>15 seconds more</source>
        <translation>15 Sekunden mehr</translation>
    </message>
    <message>
        <source>5 minutes more</source>
        <translation>5 Minuten mehr</translation>
    </message>
    <message>
        <source>A class can have {most} pupils at most.</source>
        <translation>In eine Klasse passen höchstens {most} Namen.</translation>
    </message>
    <message>
        <source>A class needs at least two pupils.</source>
        <translation>Eine Klasse braucht mindestens zwei Namen.</translation>
    </message>
    <message>
        <source>A point for each word</source>
        <translation>Ein Punkt für jedes Wort</translation>
    </message>
    <message>
        <source>A point less for {team}</source>
        <translation>Ein Punkt weniger für {team}</translation>
    </message>
    <message>
        <source>A point more for {team}</source>
        <translation>Ein Punkt mehr für {team}</translation>
    </message>
    <message>
        <source>A word of the list earns a star, worth {points} extra points.</source>
        <translation>Ein Wort der Liste bringt einen Stern, der {points} Extrapunkte zählt.</translation>
    </message>
    <message>
        <source>A word with {card}</source>
        <translation>Ein Wort mit {card}</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Accept an answer from the column at the right</source>
        <translation>Eine Antwort aus der rechten Spalte gelten lassen</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>Klasse anlegen</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>After game {number}</source>
        <translation>Nach Spiel {number}</translation>
    </message>
    <message>
        <source>All write</source>
        <translation>Alle schreiben</translation>
    </message>
    <message>
        <source>Begin with any word</source>
        <translation>Beginnt mit einem beliebigen Wort</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Both by turns</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cards to take</source>
        <translation>Karten zum Nehmen</translation>
    </message>
    <message>
        <source>Choose a word list and a game.</source>
        <translation>Wähle eine Wortliste und ein Spiel.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Klassenzimmer</translation>
    </message>
    <message>
        <source>Continue another day</source>
        <translation>Ein andermal fortsetzen</translation>
    </message>
    <message>
        <source>Correct points</source>
        <translation>Punkte ändern</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>Damaged class</source>
        <translation>Beschädigte Klasse</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>{name} löschen?</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Zählt nicht</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>End with the podium</source>
        <translation>Zur Siegerehrung</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>Every team needs a pupil.</source>
        <translation>In jedem Team muss jemand mitspielen.</translation>
    </message>
    <message>
        <source>Every team translates the words on paper, in one minute.</source>
        <translation>Jedes Team übersetzt die Wörter auf Papier und hat dafür eine Minute.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Hide list words</source>
        <translation>Listenwörter verbergen</translation>
    </message>
    <message>
        <source>Import a list</source>
        <translation>Liste importieren</translation>
    </message>
    <message>
        <source>Its pupils’ names, lessons, games and reports are deleted for good. Word lists and files that you exported stay.</source>
        <translation>Namen, Stunden, Spiele und Berichte der Klasse werden endgültig gelöscht. Wortlisten und exportierte Dateien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Language for all</source>
        <translation>Sprache für alle</translation>
    </message>
    <message>
        <source>Language of {team}</source>
        <translation>Sprache von {team}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>List words are hidden, in case the class can see this.</source>
        <translation>Listenwörter sind verborgen, falls die Klasse mitliest.</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Move here</source>
        <translation>Hierher</translation>
    </message>
    <message>
        <source>My cards too</source>
        <translation>Auch meine Karten</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>Meine Klasse</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Neue Stunde</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>No word of the list can be played now.</source>
        <translation>Gerade lässt sich kein Wort der Liste legen.</translation>
    </message>
    <message>
        <source>Not everything could be deleted</source>
        <translation>Nicht alles ließ sich löschen</translation>
    </message>
    <message>
        <source>Not quite. Try another word!</source>
        <translation>Nicht ganz. Versucht ein anderes Wort!</translation>
    </message>
    <message>
        <source>Note a word</source>
        <translation>Wort notieren</translation>
    </message>
    <message>
        <source>Note a word while play goes on</source>
        <translation>Ein Wort notieren, während das Spiel weiterläuft</translation>
    </message>
    <message>
        <source>On the list</source>
        <translation>Listenwort</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Paste or type the names, one to a line</source>
        <translation>Namen einfügen oder tippen, einen pro Zeile</translation>
    </message>
    <message>
        <source>Paste your class list.</source>
        <translation>Füge deine Klassenliste ein.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Pens down! Swap your sheets.</source>
        <translation>Stifte weg! Tauscht eure Blätter.</translation>
    </message>
    <message>
        <source>Pens ready!</source>
        <translation>Stifte bereit!</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Play in teams, and get a report.</source>
        <translation>Spielt in Teams. Danach gibt es einen Bericht.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Print cards</source>
        <translation>Karten drucken</translation>
    </message>
    <message>
        <source>Project large</source>
        <translation>Groß projizieren</translation>
    </message>
    <message>
        <source>Project table</source>
        <translation>Tisch projizieren</translation>
    </message>
    <message>
        <source>Projector view</source>
        <translation>Beamer-Ansicht</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Report for {name}</source>
        <translation>Bericht für {name}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Resume the lesson</source>
        <translation>Stunde fortsetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as {kind}</source>
        <translation>Als {kind} speichern</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Show answers</source>
        <translation>Lösungen zeigen</translation>
    </message>
    <message>
        <source>Show list words</source>
        <translation>Listenwörter zeigen</translation>
    </message>
    <message>
        <source>Stars × {points}</source>
        <translation>Sterne × {points}</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Stunde beginnen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Switch between the projector view and the table</source>
        <translation>Zwischen Beamer-Ansicht und Tisch wechseln</translation>
    </message>
    <message>
        <source>Switch off a word that nobody had, and it will come back.</source>
        <translation>Schalte ein Wort aus, das niemand wusste. Es kommt dann wieder.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Das Spiel ist aus</translation>
    </message>
    <message>
        <source>The names stay on this computer.</source>
        <translation>Die Namen bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>The report is saved</source>
        <translation>Der Bericht ist gespeichert</translation>
    </message>
    <message>
        <source>The team says…</source>
        <translation>Das Team sagt …</translation>
    </message>
    <message>
        <source>The word on the table</source>
        <translation>Das Wort auf dem Tisch</translation>
    </message>
    <message>
        <source>This class has had no lesson yet.</source>
        <translation>Diese Klasse hatte noch keine Stunde.</translation>
    </message>
    <message>
        <source>This is too long for a name:</source>
        <translation>Das ist zu lang für einen Namen:</translation>
    </message>
    <message>
        <source>This list has no words.</source>
        <translation>Diese Liste hat keine Wörter.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Type a digit for each team, then Enter.</source>
        <translation>Tippe für jedes Team eine Ziffer, dann Enter.</translation>
    </message>
    <message>
        <source>Untick who is absent. Click a name to move it to another team.</source>
        <translation>Wer fehlt, verliert den Haken. Klicke auf einen Namen, um ihn in ein anderes Team zu setzen.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Wortlisten</translation>
    </message>
    <message>
        <source>Words missed</source>
        <translation>Offene Wörter</translation>
    </message>
    <message>
        <source>Words used</source>
        <translation>Verwendete Wörter</translation>
    </message>
    <message>
        <source>Write in</source>
        <translation>Schreiben auf</translation>
    </message>
    <message>
        <source>Write in {language}</source>
        <translation>Schreibt auf {language}</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Schriftlich</translation>
    </message>
    <message>
        <source>Your class</source>
        <translation>Deine Klasse</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>{name} is here</source>
        <translation>{name} ist da</translation>
    </message>
    <message>
        <source>{name} speaks for {team}, in {language}</source>
        <translation>{name} spricht für {team}, auf {language}</translation>
    </message>
    <message>
        <source>{team}: choose a category</source>
        <translation>{team}: Wählt eine Kategorie</translation>
    </message>
    <message>
        <source>{team}: play in {language}</source>
        <translation>{team}: Spielt auf {language}</translation>
    </message>
    <message>
        <source>{used} of {whole} list words used</source>
        <translation>{used} von {whole} Listenwörtern verwendet</translation>
    </message>
</context>
</TS>
