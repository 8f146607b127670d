"""A rulebook: for each rule, its numbers and whose they are."""

from pydantic import BaseModel, ConfigDict, Field


class Rulebook(BaseModel):
    """One book's way with every rule."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str = Field(description="The book's id, such as `2e`.")
    title: str = Field(description="The book's name, for display.")
