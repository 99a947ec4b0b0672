from tests.kit import campaign, play


def test_the_sources_words_stand_for_the_english_ones(ledger):
    play("""
        magic join Ulv --art dyr --KP 12 --psy 9
        magic skade Ulv 3
        magic adjust Ulv --kraftpoint -2 --kp=-1 --reason gift
        magic exert Ulv løb
        slå 1T6
        expect Ulv magic.body 8
        expect Ulv magic.KP 8
        expect Ulv magic.kraftpoint 7
    """)
    assert [each["total"] for each in campaign("why Ulv KP --json").json] == [12, 9, 8]
    assert campaign("show Ulv --json").json["magic"]["kind"] == "animal"


def test_a_name_or_a_text_stays_as_it_is(ledger):
    play("""
        magic join Dyr --bio dyr --psy 5 --kp 5
        magic join løb --kp 5 --psy 5
        magic exert løb løb
    """)
    assert campaign("show Dyr --json").json["bio"] == "dyr"
