from tests.support.nats import each_nats

__all__ = ["each_nats"]
