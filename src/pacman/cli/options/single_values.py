"""Refuses an option that is given two values, where argparse would silently drop the first."""

import argparse


def refuse_second_values(parser: argparse.ArgumentParser, given: dict[str, object]) -> None:
    """For the options that are added from now on. The parsers of one command line share `given`."""

    class StoreOnce(argparse.Action):
        def __call__(
            self,
            parser: argparse.ArgumentParser,
            namespace: argparse.Namespace,
            value: object,
            option: str | None = None,
        ) -> None:
            if option and given.setdefault(self.dest, value) != value:
                raise argparse.ArgumentError(self, "is given twice, and can have only one value")
            setattr(namespace, self.dest, value)

    parser.register("action", None, StoreOnce)
