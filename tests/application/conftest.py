from tests.storage.conftest import kept, place, shared_database, url

__all__ = ["kept", "place", "shared_database", "url"]
