"""Sheets through a real server."""

from pathlib import Path

from tests.integration.test_duplicate import play_out, thinking

JOKER = Path(__file__).parents[1] / "unit/duplicate/cases/joker-title.txt"


async def test_a_joker_sheet_is_replayed_with_the_scores_of_its_check(server, guest, http):
    url, ada = f"{server.url}/api/v1/duplicate/sheets", await guest(server)
    await thinking(ada, (await ada.open_game("duplicate"))["game_id"])
    async with http.post(url, data=JOKER.read_text().replace("H2", "H2 n/a")) as answer:
        sheet = await answer.json()
    score = str(sheet["moves"][0]["score"])
    facts = {"word": "AERIeNS", "score": score, "written": "n/a"}
    assert sheet["findings"][0] == {"line": 2, "reason": "unread_score", "facts": facts}
    assert sheet["notes"][0] == f"Line 2: Cannot read 'n/a' as a score. AERIeNS scores {score}."

    game = await ada.open_game("duplicate", formula=sheet["formula"], sheet=sheet["cues"])
    view = await play_out(ada, game["game_id"])
    assert view["options"]["formula"] == "joker"
    assert [turn["placed"]["score"] for turn in view["turns"]] == [
        move["score"] for move in sheet["moves"]
    ]
