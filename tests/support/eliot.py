"""Saved games in the shapes that Eliot gives them, with moves of our own."""

from ludolog.duplicate.arbitration.marking import standings
from ludolog.duplicate.eliot.writing import Placed, player_of, write_saved_game

# Eliot does not escape a name, lists a first rack that was replaced, and ends with the next rack.
ARBITRATION = """\
<?xml version="1.0" encoding="UTF-8"?>
<EliotGame format="2">
    <Dictionary>
        <Name>ODS 9</Name>
        <Letters>A B C D E F G H I J K L M N O P Q R S T U V W X Y Z ?</Letters>
        <WordNb>400000</WordNb>
    </Dictionary>
    <Game>
        <Mode>arbitration</Mode>
        <Player id="0"><Name>Zoé & Léa</Name><Type>human</Type><TableNb>7</TableNb></Player>
        <Player id="1"><Name>Paul</Name><Type>human</Type><TableNb>2</TableNb></Player>
        <Player id="2"><Name>Paul</Name><Type>human</Type><TableNb>3</TableNb></Player>
        <Turns>3</Turns>
    </Game>
    <History>
        <Turn>
            <GameRack>AAEIRST</GameRack>
            <GameRack>EJORUXZ</GameRack>
            <PlayerMove playerId="0" points="40" type="valid" word="JOUER" coord="H4" />
            <PlayerMove playerId="1" points="24" type="valid" word="JOUER" coord="H5" />
            <Warning playerId="1" />
            <PlayerMove playerId="2" points="0" type="invalid" word="JOUR" coord="A1" />
            <MasterMove points="40" type="valid" word="JOUER" coord="H4" />
            <GameMove points="40" type="valid" word="JOUER" coord="H4" />
        </Turn>
        <Turn>
            <GameRack>XZ+??AIS</GameRack>
            <PlayerMove playerId="0" points="8" type="valid" word="Jeu" coord="4H" />
            <Penalty playerId="0" points="-5" />
            <PlayerMove playerId="1" points="0" type="none" />
            <PlayerMove playerId="2" points="19" type="valid" word="JAZ" coord="4H" />
            <GameMove points="8" type="valid" word="Jeu" coord="4H" />
        </Turn>
        <Turn>
            <GameRack>AISXZ+ET</GameRack>
            <PlayerMove playerId="0" points="0" type="none" />
        </Turn>
    </History>
    <Statistics>
        <GameStats totalScore="48" />
        <PlayerStats playerId="0" totalScore="43" />
        <PlayerStats playerId="1" totalScore="24" />
        <PlayerStats playerId="2" totalScore="19" />
    </Statistics>
</EliotGame>
"""

# Each rack stands in the turn before its move.
FORMAT_1 = """\
<?xml version="1.0" encoding="UTF-8"?>
<EliotGame format="1">
    <Game><Mode>training</Mode><Player id="1"><Name></Name><Type>human</Type></Player></Game>
    <History>
        <Turn><PlayerRack playerid="1">EJORUXZ</PlayerRack></Turn>
        <Turn>
            <PlayerMove playerid="1" type="valid" word="JOUER" coord="8D" />
            <GameMove playerid="1" type="valid" word="JOUER" coord="8D" />
            <PlayerRack playerid="1">XZ+?AEIS</PlayerRack>
        </Turn>
        <Turn>
            <PlayerMove playerid="1" type="valid" word="JASeZ" coord="D8" />
            <GameMove playerid="1" type="valid" word="JASeZ" coord="D8" />
        </Turn>
    </History>
</EliotGame>
"""


def saved_evening(evening, name=str):
    contest = evening.game.state
    lines = sorted(standings(contest.scorebook), key=lambda line: line.table)
    players = [player_of(line.table, name(line.table), line.marks) for line in lines]
    turns = [Placed(turn.draw, turn.placed) for turn in contest.closed]
    return write_saved_game(contest.lexicon, contest.options.played_formula, turns, players)
