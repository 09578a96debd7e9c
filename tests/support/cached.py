"""Read models without a projection around them."""

from ludolog.projections.tables import Database


def reopened(database):
    """What the next process would find."""
    database.commit()
    copy = Database()
    copy.sql.commit()
    database.sql.backup(copy.sql)
    copy.is_new = False
    return copy


def settled(model):
    while model.work():
        pass
    return model
