from tests.table.databases import cluster, data

__all__ = ["cluster", "data"]
