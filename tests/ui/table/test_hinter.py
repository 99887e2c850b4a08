from wordshelf.ui.table.hinter import name_the_cards


def test_the_cards_of_a_hint_do_not_spell_its_word(player):
    assert name_the_cards(["M", "joker", "U", "D"]) == "Use these cards: D, M, U and joker."
