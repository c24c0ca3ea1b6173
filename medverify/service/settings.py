"""What a server is started with."""

from pydantic import BaseModel, ConfigDict


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    layers: tuple[str, ...] = ()
    core: bool = True
    policy: str | None = None  # a file, or a preset's name
    reader: str
    index: str | None = None
    curate: str | None = None
    audit: str | None = None
    audit_text: bool = False
    shadow: bool = False
    host: str = "127.0.0.1"
    port: int = 8000
    keys: str | None = None
    rate: int = 1000  # requests a second, for each key and worker
    max_body: int = 1_000_000  # bytes
    max_batch: int = 100

    @property
    def url(self) -> str:
        return f"http://[{self.host}]:{self.port}" if ":" in self.host else f"http://{self.host}:{self.port}"
