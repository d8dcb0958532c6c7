"""Prints the diagram and table of phases in docs/development.md, from the engine's own table."""

from bot.engine.night.phases import PHASES


def describe():
    arrows = (
        f"    {phase.name} --> {after.name}"
        for phase, rules in PHASES.items()
        for after in rules.then
    )
    rows = (
        f"| `{phase.name}` | {rules.waits_for.__name__.strip('_').replace('_', ' ')} | "
        + ", ".join(f"`{command.__name__}`" for command in rules.takes)
        + " |"
        for phase, rules in PHASES.items()
        if rules.takes
    )
    diagram = "```mermaid", "stateDiagram-v2", "    Lobby --> READING: Begin", *arrows, "```"
    return "\n".join((*diagram, "", "| Phase | Waits for | Takes |", "| --- | --- | --- |", *rows))


if __name__ == "__main__":
    print(describe())
