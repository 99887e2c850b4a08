<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>word_lists</name>
    <message numerus="yes">
        <source>%Ln article(s) or translation(s) on offer.</source>
        <translation>
            <numerusform>%Ln Vorschlag für Artikel oder Übersetzung.</numerusform>
            <numerusform>%Ln Vorschläge für Artikel oder Übersetzung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s)</source>
        <translation>
            <numerusform>%Ln Eintrag</numerusform>
            <numerusform>%Ln Einträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln possible typo(s).</source>
        <translation>
            <numerusform>%Ln möglicher Tippfehler.</numerusform>
            <numerusform>%Ln mögliche Tippfehler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) skipped</source>
        <translation>
            <numerusform>%Ln Zeile übersprungen</numerusform>
            <numerusform>%Ln Zeilen übersprungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s)</source>
        <translation>
            <numerusform>%n Antwort</numerusform>
            <numerusform>%n Antworten</numerusform>
        </translation>
    </message>
    <message>
        <source>A card for Bücherwurm has up to three categories, each with its title and its answers.</source>
        <translation>Eine Karte für Bücherwurm hat bis zu drei Kategorien, jede mit Titel und Antworten.</translation>
    </message>
    <message>
        <source>A comment</source>
        <translation>Ein Kommentar</translation>
    </message>
    <message>
        <source>A header</source>
        <translation>Eine Kopfzeile</translation>
    </message>
    <message>
        <source>A separator inside a cell</source>
        <translation>Trennzeichen in einer Zelle</translation>
    </message>
    <message>
        <source>A sheet has filled cells as far as {detail}. The limit is {rows} rows and {cells} cells. Delete what lies far from the list.</source>
        <translation>Ein Tabellenblatt hat gefüllte Zellen bis {detail}. Erlaubt sind {rows} Zeilen und {cells} Zellen. Lösche, was weit von der Liste entfernt steht.</translation>
    </message>
    <message>
        <source>A sheet has filled cells past the limit of {columns} columns.</source>
        <translation>Ein Tabellenblatt hat gefüllte Zellen jenseits der erlaubten {columns} Spalten.</translation>
    </message>
    <message>
        <source>A sheet or table without pairs of words is left out.</source>
        <translation>Ein Blatt oder eine Tabelle ohne Wortpaare bleibt weg.</translation>
    </message>
    <message>
        <source>A title</source>
        <translation>Ein Titel</translation>
    </message>
    <message>
        <source>A word may not be in the language of its column in these rows: {detail}</source>
        <translation>In diesen Zeilen passt ein Wort vielleicht nicht zur Sprache seiner Spalte: {detail}</translation>
    </message>
    <message numerus="yes">
        <source>Accept all %Ln</source>
        <translation>
            <numerusform>Übernehmen</numerusform>
            <numerusform>Alle %Ln übernehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add an entry</source>
        <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>Add these to your own?</source>
        <translation>Zu deinen Listen und Karten hinzufügen?</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>As CSV</source>
        <translation>Als CSV</translation>
    </message>
    <message>
        <source>As XLSX</source>
        <translation>Als XLSX</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Card: {title}</source>
        <translation>Karte: {title}</translation>
    </message>
    <message>
        <source>Category card</source>
        <translation>Kategoriekarte</translation>
    </message>
    <message>
        <source>Check the list</source>
        <translation>Liste prüfen</translation>
    </message>
    <message>
        <source>Click to accept</source>
        <translation>Klick übernimmt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Column {detail} is taken as the topic.</source>
        <translation>Spalte {detail} gilt als Thema.</translation>
    </message>
    <message>
        <source>Column {detail} says the same in nearly every row. Is it really the word?</source>
        <translation>In Spalte {detail} steht fast immer dasselbe. Ist das wirklich das Wort?</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Columns not used: {detail}.</source>
        <translation>Nicht verwendete Spalten: {detail}.</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete this card?</source>
        <translation>Diese Karte löschen?</translation>
    </message>
    <message>
        <source>Delete this list?</source>
        <translation>Diese Liste löschen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>Do not use</source>
        <translation>Nicht verwenden</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Edit the list</source>
        <translation>Liste bearbeiten</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>English title</source>
        <translation>Englischer Titel</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Every entry needs an English or a German word. Fill in the marked cell.</source>
        <translation>Jeder Eintrag braucht ein englisches oder ein deutsches Wort. Füll die markierte Zelle aus.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Export the list</source>
        <translation>Liste exportieren</translation>
    </message>
    <message>
        <source>From row {number}</source>
        <translation>Ab Zeile {number}</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>German title</source>
        <translation>Deutscher Titel</translation>
    </message>
    <message>
        <source>Guess topics</source>
        <translation>Themen erkennen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Hidden sheets are left out: {detail}</source>
        <translation>Ausgeblendete Blätter bleiben weg: {detail}</translation>
    </message>
    <message>
        <source>If another program has the file open, close it there. Or pick another folder.</source>
        <translation>Falls die Datei in einem anderen Programm geöffnet ist, schließe sie dort. Oder wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>If not, choose the columns on the left.</source>
        <translation>Wenn nicht, wähle links die Spalten.</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Datei importieren</translation>
    </message>
    <message>
        <source>Lesson plan</source>
        <translation>Stundenplanung</translation>
    </message>
    <message>
        <source>Letters were lost in saving</source>
        <translation>Buchstaben gingen verloren</translation>
    </message>
    <message>
        <source>Make “{name}” a category</source>
        <translation>„{name}“ als Kategorie</translation>
    </message>
    <message>
        <source>Many rows give no entry ({detail}). Is the list right without them?</source>
        <translation>Viele Zeilen ergeben keinen Eintrag ({detail}). Stimmt die Liste ohne sie?</translation>
    </message>
    <message>
        <source>Many words are not in the language of their column, in rows {detail}. Are the columns right?</source>
        <translation>Viele Wörter passen nicht zur Sprache ihrer Spalte, in den Zeilen {detail}. Stimmen die Spalten?</translation>
    </message>
    <message>
        <source>Marked as another language</source>
        <translation>Als andere Sprache markiert</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>My list</source>
        <translation>Meine Liste</translation>
    </message>
    <message>
        <source>Name of the list</source>
        <translation>Name der Liste</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>New lists: {lists}. New cards: {cards}. Here already: {known}.</source>
        <translation>Neue Listen: {lists}. Neue Karten: {cards}. Schon vorhanden: {known}.</translation>
    </message>
    <message>
        <source>New plans: {plans}. They are in the classroom.</source>
        <translation>Neue Pläne: {plans}. Du findest sie im Klassenzimmer.</translation>
    </message>
    <message>
        <source>Next typo</source>
        <translation>Zum Tippfehler</translation>
    </message>
    <message>
        <source>No English word</source>
        <translation>Kein englisches Wort</translation>
    </message>
    <message>
        <source>No German word</source>
        <translation>Kein deutsches Wort</translation>
    </message>
    <message>
        <source>No category was made</source>
        <translation>Keine Kategorie angelegt</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>No row gives an entry. Check the columns, or write each line like this: dog = Hund</source>
        <translation>Keine Zeile ergibt einen Eintrag. Prüfe die Spalten oder schreib jede Zeile so: dog = Hund</translation>
    </message>
    <message>
        <source>No row was skipped.</source>
        <translation>Keine Zeile wurde übersprungen.</translation>
    </message>
    <message>
        <source>No, swap</source>
        <translation>Nein, tauschen</translation>
    </message>
    <message>
        <source>None of these words can be spelled with letter cards.</source>
        <translation>Keines dieser Wörter lässt sich mit Buchstabenkarten legen.</translation>
    </message>
    <message>
        <source>Not a pair of words</source>
        <translation>Kein Wortpaar</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Es wurde nichts importiert</translation>
    </message>
    <message>
        <source>One file can hold at most {detail} lists and cards.</source>
        <translation>In eine Datei passen höchstens {detail} Listen und Karten.</translation>
    </message>
    <message>
        <source>Or drop a file here: a spreadsheet, Word, text or a colleague’s.</source>
        <translation>Oder zieh eine Datei hierher: Tabelle, Word, Text oder geteilte Listen.</translation>
    </message>
    <message>
        <source>Over {longest} characters in a cell</source>
        <translation>Über {longest} Zeichen in einer Zelle</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Pick a cell and type. Enter goes on to the next. Put commas between translations. A cue can be in any language.</source>
        <translation>Wähle eine Zelle und schreib los. Enter springt zur nächsten. Trenne Übersetzungen mit Kommas. Eine Hilfe kann in jeder Sprache stehen.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Picture and more</source>
        <translation>Bild und mehr</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Pictures: OpenMoji, CC BY-SA 4.0</source>
        <translation>Bilder: OpenMoji, CC BY-SA 4.0</translation>
    </message>
    <message>
        <source>Please take one file at a time.</source>
        <translation>Bitte nimm immer nur eine Datei.</translation>
    </message>
    <message>
        <source>Plural</source>
        <translation>Plural</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Reading the list</source>
        <translation>Die Liste wird gelesen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Remove the marked rows</source>
        <translation>Markierte Zeilen entfernen</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save the file</source>
        <translation>Datei speichern</translation>
    </message>
    <message>
        <source>Search for a picture</source>
        <translation>Bild suchen</translation>
    </message>
    <message>
        <source>Several columns could be the word: {detail}. Are the right ones chosen?</source>
        <translation>Mehrere Spalten könnten das Wort enthalten: {detail}. Sind die richtigen gewählt?</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Share with a colleague</source>
        <translation>Mit dem Kollegium teilen</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Tabellenblatt</translation>
    </message>
    <message>
        <source>Sheet: {name}</source>
        <translation>Blatt: {name}</translation>
    </message>
    <message>
        <source>Some rows are marked as other languages and are left out. Is the rest right?</source>
        <translation>Einige Zeilen sind als andere Sprache markiert und bleiben weg. Stimmt der Rest?</translation>
    </message>
    <message>
        <source>Swap the languages</source>
        <translation>Sprachen tauschen</translation>
    </message>
    <message>
        <source>Taken as a topic</source>
        <translation>Als Thema übernommen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The category is ready</source>
        <translation>Die Kategorie ist angelegt</translation>
    </message>
    <message>
        <source>The file cannot be opened: {detail}</source>
        <translation>Die Datei lässt sich nicht öffnen: {detail}</translation>
    </message>
    <message>
        <source>The file could not be written</source>
        <translation>Die Datei ließ sich nicht speichern</translation>
    </message>
    <message>
        <source>The file is damaged. Ask for it again.</source>
        <translation>Die Datei ist beschädigt. Lass sie dir noch einmal schicken.</translation>
    </message>
    <message>
        <source>The file is damaged. Open it in the program that made it and save it again.</source>
        <translation>Die Datei ist beschädigt. Öffne sie in dem Programm, aus dem sie stammt, und speichere sie neu.</translation>
    </message>
    <message>
        <source>The file is imported</source>
        <translation>Die Datei ist importiert</translation>
    </message>
    <message>
        <source>The file is not CSV, TSV, plain text, XLSX, ODS or DOCX. You can copy the words from it and paste them here.</source>
        <translation>Die Datei ist weder CSV, TSV oder reiner Text noch XLSX, ODS oder DOCX. Du kannst die Wörter daraus kopieren und hier einfügen.</translation>
    </message>
    <message>
        <source>The file is ready to send</source>
        <translation>Die Datei ist fertig zum Verschicken</translation>
    </message>
    <message>
        <source>The file was made by a later release of Wordshelf. Install that to open it.</source>
        <translation>Die Datei stammt aus einer neueren Version von Wordshelf. Installiere diese, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The header and the words disagree about the languages. The preview goes by the words. Is this the right way round?</source>
        <translation>Die Sprachen in der Kopfzeile passen nicht zu den Wörtern. Die Vorschau richtet sich nach den Wörtern. Stimmt es so herum?</translation>
    </message>
    <message>
        <source>The languages were swapped to fit the rest in these rows: {detail}</source>
        <translation>In diesen Zeilen wurden die Sprachen passend zum Rest getauscht: {detail}</translation>
    </message>
    <message>
        <source>The list has more than the limit of {rows} rows.</source>
        <translation>Die Liste hat mehr als die erlaubten {rows} Zeilen.</translation>
    </message>
    <message>
        <source>The list is exported</source>
        <translation>Die Liste ist exportiert</translation>
    </message>
    <message>
        <source>The list is larger than the limit of {size} MB.</source>
        <translation>Die Liste ist größer als die erlaubten {size} MB.</translation>
    </message>
    <message>
        <source>The meaning in any language</source>
        <translation>Die Bedeutung in einer beliebigen Sprache</translation>
    </message>
    <message>
        <source>The rows are read anew, without what you have changed in them.</source>
        <translation>Die Zeilen werden neu eingelesen, ohne deine Änderungen daran.</translation>
    </message>
    <message>
        <source>The same as row {detail}</source>
        <translation>Steht schon in Zeile {detail}</translation>
    </message>
    <message>
        <source>The words do not look like translations of each other.</source>
        <translation>Die Wörter sehen nicht wie Übersetzungen voneinander aus.</translation>
    </message>
    <message>
        <source>The words do not look like translations of each other. Are they?</source>
        <translation>Die Wörter sehen nicht wie Übersetzungen voneinander aus. Stimmt die Liste trotzdem?</translation>
    </message>
    <message>
        <source>The words do not show which column is English and which German. Is this the right way round?</source>
        <translation>An den Wörtern ist nicht zu erkennen, welche Spalte Englisch und welche Deutsch ist. Stimmt es so herum?</translation>
    </message>
    <message>
        <source>There is no text in it.</source>
        <translation>Darin steht kein Text.</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy your words first, then try again.</source>
        <translation>Es gibt keinen Text zum Einfügen. Kopiere zuerst deine Wörter und versuch es dann noch einmal.</translation>
    </message>
    <message>
        <source>This is a PDF. Open it, copy the words and paste them here, or import the file that it was made from.</source>
        <translation>Das ist ein PDF. Öffne es, kopiere die Wörter und füge sie hier ein. Oder importiere die Datei, aus der es entstanden ist.</translation>
    </message>
    <message>
        <source>This is an Anki package. In Anki, choose File, Export, “Notes in Plain Text”, and import that file.</source>
        <translation>Das ist ein Anki-Paket. Wähle in Anki „Datei“, „Exportieren“ und als Format Notizen als Text (.txt). Importiere dann diese Datei.</translation>
    </message>
    <message>
        <source>This is an old XLS or DOC file, or it has a password. Open it and save it as XLSX or DOCX without one.</source>
        <translation>Das ist eine alte XLS- oder DOC-Datei, oder sie hat ein Passwort. Öffne sie und speichere sie ohne Passwort als XLSX oder DOCX.</translation>
    </message>
    <message>
        <source>This looks like a list in one language. Is it?</source>
        <translation>Das sieht nach einer einsprachigen Liste aus. Stimmt das?</translation>
    </message>
    <message>
        <source>Tick what goes into the file. Your colleague imports it or drops it on the word lists. Classes and pupils’ names are never in it.</source>
        <translation>Hake an, was in die Datei soll. Wer sie bekommt, importiert sie oder zieht sie auf die Wortlisten. Klassen und Namen von Kindern stehen nie darin.</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Topics are taken from headings, sheet names or the row above.</source>
        <translation>Die Themen stammen aus Überschriften, Blattnamen oder der Zeile darüber.</translation>
    </message>
    <message>
        <source>Type a new list</source>
        <translation>Neue Liste schreiben</translation>
    </message>
    <message>
        <source>Unpacked, the file is larger than the limit of {size} MB.</source>
        <translation>Entpackt ist die Datei größer als die erlaubten {size} MB.</translation>
    </message>
    <message>
        <source>Verb forms</source>
        <translation>Verbformen</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Wortlisten</translation>
    </message>
    <message>
        <source>Write one answer to a line, English first: rabbit, bunny = Kaninchen. One category is enough.</source>
        <translation>Schreib eine Antwort pro Zeile, Englisch zuerst: rabbit, bunny = Kaninchen. Eine Kategorie genügt.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>You have no lists or cards of your own yet.</source>
        <translation>Du hast noch keine eigenen Listen oder Karten.</translation>
    </message>
    <message>
        <source>You have not made a card yet.</source>
        <translation>Du hast noch keine Karte angelegt.</translation>
    </message>
    <message>
        <source>You will find “{name}” under Your category cards.</source>
        <translation>Du findest „{name}“ unter „Deine Kategoriekarten“.</translation>
    </message>
    <message>
        <source>Your category cards</source>
        <translation>Deine Kategoriekarten</translation>
    </message>
    <message>
        <source>starter list</source>
        <translation>mitgeliefert</translation>
    </message>
    <message>
        <source>{level}, line {line}: write an answer like this: dog = Hund</source>
        <translation>{level}, Zeile {line}: Schreib eine Antwort so: dog = Hund</translation>
    </message>
    <message>
        <source>{level}: type a title.</source>
        <translation>{level}: Gib einen Titel ein.</translation>
    </message>
</context>
</TS>
