"""Makes Typer's flags from dataclasses of settings, and holds the few other flags that several commands share."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import Field
from functools import cached_property, update_wrapper
from itertools import chain
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, get_args, get_origin

import typer

from punchboard.components.deck.options import FONT_HELP
from punchboard.core.settings import About, Settings, flag_name, one_of, settings_of, values_for
from punchboard.targets.registry import HOME, target_names, target_options

Command = Callable[..., None]
Setting = tuple[Field[Any], About]

Games = Annotated[
    str | None,
    typer.Argument(metavar="[GAME]", help="A built-in game's id, or a game folder. Default: every built-in game."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Strict = Annotated[bool, typer.Option("--strict", help="Make every warning an error, that of stale text too.")]
Fonts = Annotated[list[Path] | None, typer.Option("--font", metavar="FILE", help=FONT_HELP)]
QuestionsFile = Annotated[
    Path, typer.Argument(metavar="FILE", help="A spreadsheet, document, quiz export or typed list.")
]
LabelLanguage = Annotated[
    str | None, typer.Option(help="The language of labels and hyphenation. Default: that of the questions.")
]
TargetName = Annotated[str, typer.Option(help=f"{one_of(target_names())}.")]


def with_flags(*kinds: type[Settings]) -> Callable[[Command], Command]:
    """Gives a command a flag for each setting. Those that the user gives arrive in its `**settings`."""
    found = {declared.name: (declared, about) for kind in kinds for declared, about in settings_of(kind)}
    return lambda command: _WithFlags(command, found.values())


def with_target_flags(*, for_deck: bool = False) -> Callable[[Command], Command]:
    """Does the same for the settings of all targets. The help says which targets take a flag, unless `home` does."""
    return lambda command: _WithFlags(command, _target_flags(for_deck))


def with_home_flags(*, but: Sequence[str]) -> Callable[[Command], Command]:
    """Does the same for those settings of `home` that a deck takes, but for some."""

    def flags() -> Iterator[Setting]:
        for declared, about in settings_of(target_options(HOME)):
            if not (about.games_only or declared.name in but):
                yield declared, about

    return lambda command: _WithFlags(command, flags())


def taken(settings: dict[str, Any], kind: type[Settings]) -> dict[str, Any]:
    """Takes the settings of one kind out of all that were given."""
    return {name: settings.pop(name) for name in values_for(kind, settings)}


def keep_typed_flags(command: Command, arguments: Sequence[str]) -> None:
    """Spares Typer the making of flags that are not given. Help, and advice on a mistyped flag, still get them all."""
    if isinstance(command, _WithFlags):
        command.typed = {word.partition("=")[0] for word in arguments if word.startswith("-")}


def _target_flags(for_deck: bool) -> Iterator[Setting]:
    """Yields those of `home` before any other target is loaded."""

    def offered(target: str) -> dict[str, Setting]:
        settings = settings_of(target_options(target))
        return {declared.name: (declared, about) for declared, about in settings if not (for_deck and about.games_only)}

    yield from (usual := offered(HOME)).values()
    others, found = target_names()[1:], dict[str, tuple[Setting, list[str]]]()
    for target in others:
        for name, setting in offered(target).items():
            if name not in usual:
                found.setdefault(name, (setting, []))[1].append(target)
    for (declared, about), takers in found.values():
        whose = f"Any target but {HOME}" if takers == others else ", ".join(takers)
        yield declared, about._replace(help=f"{whose}: {about.help}")


def decimal(text: str) -> float:
    """Reads a number with a point or a comma, and with the minus sign of a typeset page."""
    try:
        return float(text.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        raise typer.BadParameter(f"“{text}” is not a number, such as 1.5") from None


def _flag(declared: Field[Any], about: About) -> inspect.Parameter:
    """Makes the parameter that Typer reads. It is None if the flag is not given, so the default stays the field's."""
    name, default, kind = flag_name(declared.name), declared.default, _type_of_flag(declared.type)
    least, most = about.span or (None, None)
    text = about.help.format(default=default, choices=one_of(about.choices, default), least=least, most=most)
    spelling = f"--{name}/--no-{name}" if kind is bool and default is not False else f"--{name}"
    option = typer.Option(spelling, help=text, metavar=about.metavar, parser=decimal if kind is float else None)
    annotation: Any = Annotated[kind | None, option]
    return inspect.Parameter(declared.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _type_of_flag(declared: Any) -> Any:
    """Chooses a flag's type: a list for a setting that can be a sequence, else the first of the setting's types."""
    kinds = get_args(declared) if isinstance(declared, UnionType) else (declared,)
    repeated = [list[get_args(kind)[0]] for kind in kinds if get_origin(kind) in (tuple, Sequence)]  # type: ignore[misc]
    return next(kind for kind in (*repeated, *kinds) if kind is not NoneType)


class _WithFlags:
    """A command with further flags. They are made when Typer asks for its signature, so other commands start sooner."""

    def __init__(self, command: Command, settings: Iterable[Setting]) -> None:
        update_wrapper(self, command, updated=())
        self.typed: set[str] | None = None
        self._command: Command = command._command if isinstance(command, _WithFlags) else command
        self._waiting: Iterable[Setting] = chain(command._waiting if isinstance(command, _WithFlags) else (), settings)

    @cached_property
    def _settings(self) -> dict[str, Setting]:
        """All of them, or just those that were typed, if it knows every one."""
        own = {f"--{flag_name(name)}" for name in inspect.signature(self._command).parameters}
        sought, found = None if self.typed is None else self.typed - own, dict[str, Setting]()
        for declared, about in self._waiting:
            found[f"--{flag_name(declared.name)}"] = declared, about
            if sought is not None and sought <= found.keys():
                found = {flag: found[flag] for flag in found if flag in sought}
                break
        return {declared.name: (declared, about) for declared, about in found.values()}

    @cached_property
    def __signature__(self) -> inspect.Signature:
        signature = inspect.signature(self._command)
        own = [parameter for parameter in signature.parameters.values() if parameter.kind is not parameter.VAR_KEYWORD]
        return signature.replace(parameters=[*own, *(_flag(*setting) for setting in self._settings.values())])

    def __call__(self, **arguments: Any) -> None:
        for name in self._settings:
            if (value := arguments.pop(name)) is not None:
                arguments[name] = tuple(value) if isinstance(value, list) else value
        self._command(**arguments)
