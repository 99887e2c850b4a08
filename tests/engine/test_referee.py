from msgspec import structs

from tests.tables import play_of, verba_match
from wordshelf.engine.actions import Challenge, EndNow, Handover, Vote, Why
from wordshelf.games.verba.actions import Pass
from wordshelf.words.judge import Ground


def test_an_unknown_word_waits_for_the_vote(judge):
    match = verba_match("BLORPXQZ", "AAAAAAAA")
    match.submit(play_of(match, "BLORP"), judge)
    assert (match.state.word, match.actors) == ("", ())
    assert match.submit(Pass(0), judge).reason is Why.VOTE_OPEN
    match.submit(Vote(0, accepted=True), judge)
    assert match.state.word == "BLORP"
    assert match.position.has_house_words


def test_a_seat_gets_one_vote_a_turn(judge):
    match = verba_match("BLORPXQZ", "AAAAAAAA")
    match.submit(play_of(match, "BLORP"), judge)
    match.submit(Vote(0, accepted=False), judge)
    assert match.submit(play_of(match, "PLORB"), judge).reason is Why.VOTE_USED
    match.submit(play_of(match, "ORB"), judge)
    assert (match.state.word, match.position.has_house_words) == ("ORB", False)


def test_a_name_is_refused_but_can_be_taken_to_a_vote(judge):
    match = verba_match("LONDONXX", "AAAAAAAA")
    play = play_of(match, "LONDON")
    assert match.submit(play, judge).reason is Ground.NAME
    match.submit(structs.replace(play, appeal=True), judge)
    assert match.position.ballot


def test_a_blocked_word_cannot_be_appealed_or_forged(judge):
    match = verba_match("FUCKXXXX", "AAAAAAAA")
    forged = structs.replace(play_of(match, "FUCK"), appeal=True, ruling=judge.word("cat", "en"))
    assert match.submit(forged, judge).reason is Ground.BLOCKED


def test_a_challenge_takes_back_a_computers_word_and_all_after_it(judge):
    match = verba_match("CATXXXXX", "SXXXXXXX", "OXXXXXXX", levels=(0, 2, 2))
    for word in ("CAT", "CATS", "COATS"):
        match.submit(play_of(match, word), judge)
    assert match.submit(Challenge(0, "COAT"), judge).reason is Why.NOT_NOW
    match.submit(Challenge(0, "CATS"), judge)
    match.submit(Vote(0, accepted=False), judge)
    assert (match.state.word, match.actors) == ("CAT", (1,))
    assert [play.word for play in match.plays()] == ["CAT"]
    assert "CATS" not in [s.form for s in match.game.suggest(match.view(1), match.mind(1, judge))]


def test_a_winning_word_can_be_challenged_once(judge):
    match = verba_match("CAT", "XX", levels=(2, 0))
    match.submit(play_of(match, "CAT"), judge)
    match.submit(Challenge(1, "CAT"), judge)
    assert match.outcome is None
    match.submit(Vote(1, accepted=True), judge)
    assert match.outcome.winners == (0,)
    assert match.submit(Challenge(1, "CAT"), judge).reason is Why.NOT_NOW


def test_ending_early_scores_the_game_as_it_stands(judge):
    match = verba_match("CATXX", "XXX")
    match.submit(play_of(match, "CAT"), judge)
    match.submit(EndNow(1), judge)
    assert (match.outcome.winners, match.outcome.scores) == ((0,), (2, 3))


def test_undo_goes_back_to_a_persons_move_and_keeps_a_handover(judge):
    match = verba_match("CATXXXXX", "SXXXXXXX", "XXXXXXXX", levels=(0, 2, 0))
    for word in ("CAT", "CATS"):
        match.submit(play_of(match, word), judge)
    match.submit(Handover(2, 3), judge)
    match.undo()
    assert (match.state, match.people) == (match.opening.state, (0,))
    assert not match.assisted
    assert match.last_mover is None


def test_undo_past_a_draw_marks_the_game_as_assisted(judge):
    match = verba_match("CATXXXXXE", "XXXXXXXX")
    match.submit(play_of(match, "CAT"), judge)
    match.undo()
    assert match.assisted
