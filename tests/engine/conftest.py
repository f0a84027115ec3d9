import pytest

from engine.core.catalogue import effects
from tests.engine.scene import BOX, Scene

EFFECTS = effects(BOX)


@pytest.fixture
def scene(request):
    scene = Scene()
    yield scene
    for component in getattr(request.function, "shows", ()):
        own = {effect for effect in EFFECTS if f"{effect}:".startswith(f"{component}:")}
        # Only the basic Revolver has no effect to resolve.
        assert not own or own & scene.resolved, f"{component} had no effect in its own scene"
