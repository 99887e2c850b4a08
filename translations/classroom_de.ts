<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>classroom</name>
    <message numerus="yes">
        <source>%n minute(s) left</source>
        <translation>
            <numerusform>Noch %n Minute</numerusform>
            <numerusform>Noch %n Minuten</numerusform>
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
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n Name</numerusform>
            <numerusform>%n Namen</numerusform>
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
        <source>A deleted pupil’s answers are deleted for good. A renamed pupil keeps them.</source>
        <translation>Mit einem Namen werden auch seine Antworten endgültig gelöscht. Beim Umbenennen bleiben sie erhalten.</translation>
    </message>
    <message>
        <source>A plan holds words and activities, and serves for any class.</source>
        <translation>Ein Plan enthält Wörter und Ablauf einer Stunde und gilt für jede Klasse.</translation>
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
        <translation>Ein Wort der Liste bringt einen Stern, der {points} Extrapunkte wert ist.</translation>
    </message>
    <message>
        <source>A word with {card}</source>
        <translation>Ein Wort mit {card}</translation>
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
        <source>After game {number}</source>
        <translation>Nach Spiel {number}</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Los geht’s</translation>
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
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cards to take</source>
        <translation>Karten zur Auswahl</translation>
    </message>
    <message>
        <source>Choose this week’s words and the activities.</source>
        <translation>Wähle die Wörter der Woche und den Ablauf.</translation>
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
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Correct points</source>
        <translation>Punkte ändern</translation>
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
        <source>Delete with all answers</source>
        <translation>Mit allen Antworten löschen</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>{name} löschen?</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Gilt nicht</translation>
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
        <source>Everyone plays, and you learn who knows what.</source>
        <translation>Alle spielen mit, und du siehst, wer was kann.</translation>
    </message>
    <message>
        <source>Go on with the plan</source>
        <translation>Weiter im Plan</translation>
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
        <source>Its pupils’ names, answers, games and reports are deleted for good. Word lists, plans and files that you exported stay.</source>
        <translation>Namen, Antworten, Spiele und Berichte der Klasse werden endgültig gelöscht. Wortlisten, Pläne und exportierte Dateien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>List words are hidden, in case the class can see this.</source>
        <translation>Listenwörter sind verborgen, falls die Klasse mitliest.</translation>
    </message>
    <message>
        <source>More ({page} of {pages})</source>
        <translation>Weitere ({page} von {pages})</translation>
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
        <source>New plan</source>
        <translation>Neuer Plan</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>No word is left here. On to a new category!</source>
        <translation>Hier ist kein Wort mehr übrig. Weiter mit einer neuen Kategorie!</translation>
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
        <source>Now called {name}</source>
        <translation>Heißt jetzt {name}</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Paste or type the names, one to a line</source>
        <translation>Namen einfügen oder eingeben, einen pro Zeile</translation>
    </message>
    <message>
        <source>Paste your class list.</source>
        <translation>Füge deine Klassenliste ein.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Pläne</translation>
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
        <source>Possible: {words}</source>
        <translation>Möglich war: {words}</translation>
    </message>
    <message>
        <source>Print cards</source>
        <translation>Karten drucken</translation>
    </message>
    <message>
        <source>Project large</source>
        <translation>Großansicht projizieren</translation>
    </message>
    <message>
        <source>Project table</source>
        <translation>Spieltisch projizieren</translation>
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
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saving the class…</source>
        <translation>Die Klasse wird gespeichert …</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Show list words</source>
        <translation>Listenwörter zeigen</translation>
    </message>
    <message>
        <source>Show older ones</source>
        <translation>Ältere zeigen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Switch between the projector view and the table</source>
        <translation>Zwischen Beamer-Ansicht und Tisch wechseln</translation>
    </message>
    <message>
        <source>Team games</source>
        <translation>Teamspiele</translation>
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
        <source>The plan is deleted for all classes. The pupils’ answers stay.</source>
        <translation>Der Plan wird für alle Klassen gelöscht. Der Lernstand bleibt erhalten.</translation>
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
        <source>These names are no longer on the list</source>
        <translation>Diese Namen stehen nicht mehr auf der Liste</translation>
    </message>
    <message>
        <source>This is too long for a name:</source>
        <translation>Das ist zu lang für einen Namen:</translation>
    </message>
    <message>
        <source>Time is up for {team}.</source>
        <translation>Die Zeit für {team} ist um.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>Unfinished lesson</source>
        <translation>Unterbrochene Stunde</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Who knows what</source>
        <translation>Lernstand</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Wortlisten</translation>
    </message>
    <message>
        <source>Your class</source>
        <translation>Deine Klasse</translation>
    </message>
    <message>
        <source>Your teams</source>
        <translation>Eure Teams</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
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
        <source>{team}: does this count?</source>
        <translation>{team}: Gilt das?</translation>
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
