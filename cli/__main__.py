from campaign_ledger.cli.main import run

run()
