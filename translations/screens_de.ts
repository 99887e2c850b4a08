<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>screens</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>+ Computer</source>
        <translation>+ Computer</translation>
    </message>
    <message>
        <source>+ Person</source>
        <translation>+ Person</translation>
    </message>
    <message>
        <source>A child</source>
        <translation>Ein Kind</translation>
    </message>
    <message numerus="yes">
        <source>A match of %n round(s)</source>
        <translation>
            <numerusform>Partie mit %n Runde</numerusform>
            <numerusform>Partie mit %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>A single round</source>
        <translation>Nur eine Runde</translation>
    </message>
    <message>
        <source>A team shares one hand. Whoever is named first speaks for it.</source>
        <translation>Ein Team teilt sich eine Hand. Wer zuerst genannt ist, spricht für alle.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Über Wordshelf</translation>
    </message>
    <message>
        <source>Adapts between games, so that you win about half.</source>
        <translation>Passt sich an, damit du etwa jedes zweite Spiel gewinnst.</translation>
    </message>
    <message>
        <source>Add one in the system’s speech settings, then restart Wordshelf.</source>
        <translation>Füge in den Spracheinstellungen des Systems eine hinzu und starte Wordshelf neu.</translation>
    </message>
    <message>
        <source>Answers in</source>
        <translation>Antwortet auf</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Countdowns</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Karten austeilen</translation>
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
        <source>Easy hints with pictures, categories read aloud, letter keys and three times the time.</source>
        <translation>Leichte Tipps mit Bildern, vorgelesene Kategorien, Buchstabentasten und dreimal so viel Zeit.</translation>
    </message>
    <message>
        <source>Every game has been played to its end.</source>
        <translation>Alle Spiele sind zu Ende gespielt.</translation>
    </message>
    <message>
        <source>Everyone who types a name before a game is remembered here.</source>
        <translation>Wer vor einem Spiel seinen Namen eingibt, steht danach hier.</translation>
    </message>
    <message>
        <source>Family filter</source>
        <translation>Familienfilter</translation>
    </message>
    <message>
        <source>For players</source>
        <translation>Fürs Spielen</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Für Lehrkräfte</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Get one with this command, then restart Wordshelf: {command}</source>
        <translation>Installiere eine mit diesem Befehl und starte Wordshelf neu: {command}</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Ausgleich</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>How to play {game}</source>
        <translation>So geht {game}</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation>Laptop</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>Große Schrift</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Letters on the screen</source>
        <translation>Buchstaben auf dem Bildschirm</translation>
    </message>
    <message>
        <source>Like the others</source>
        <translation>Wie die anderen</translation>
    </message>
    <message>
        <source>Match me</source>
        <translation>So stark wie ich</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>More about {name}</source>
        <translation>Mehr zu {name}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neue Person</translation>
    </message>
    <message>
        <source>No, a single game</source>
        <translation>Nein, nur ein Spiel</translation>
    </message>
    <message>
        <source>Offer hints</source>
        <translation>Tipps anbieten</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Bild {number}</translation>
    </message>
    <message>
        <source>Play with phones</source>
        <translation>Mit Handys spielen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Personen …</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Please type a name.</source>
        <translation>Bitte gib einen Namen ein.</translation>
    </message>
    <message>
        <source>Read words aloud</source>
        <translation>Wörter vorlesen</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Remembered words</source>
        <translation>Gemerkte Wörter</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name} entfernen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Seeing and typing</source>
        <translation>Sehen und Schreiben</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Töne</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Team mates, with commas between them</source>
        <translation>Weitere Namen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>The picture, the handicaps and the statistics go. Saved games stay.</source>
        <translation>Bild, Ausgleich und Statistik gehen verloren. Spielstände bleiben erhalten.</translation>
    </message>
    <message>
        <source>There is a player of that name already.</source>
        <translation>Diesen Namen gibt es schon.</translation>
    </message>
    <message>
        <source>This computer has no voice for: {languages}.</source>
        <translation>Dieser Computer hat keine Stimme für: {languages}.</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>Who sits in seat {number}</source>
        <translation>Wer auf Platz {number} sitzt</translation>
    </message>
    <message>
        <source>Words in</source>
        <translation>Wörter auf</translation>
    </message>
    <message>
        <source>Words that you chose to remember at a vote count from then on.</source>
        <translation>Wörter, die sich Wordshelf bei einer Abstimmung merken soll, gelten von da an.</translation>
    </message>
    <message>
        <source>Wordshelf speaks</source>
        <translation>Wordshelf spricht</translation>
    </message>
    <message>
        <source>{name} (level {level})</source>
        <translation>{name} (Stufe {level})</translation>
    </message>
</context>
</TS>
