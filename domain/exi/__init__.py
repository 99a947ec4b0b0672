from campaign_ledger.domain.game import Game

GAME = Game()
