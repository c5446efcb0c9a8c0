import secrets
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import asyncpg


@asynccontextmanager
async def connected(url):
    connection = await asyncpg.connect(url)
    try:
        yield connection
    finally:
        await connection.close()


@asynccontextmanager
async def new_database(server_url, template="template0"):
    name = f"codebreak_test_{secrets.token_hex(6)}"
    async with connected(server_url) as connection:
        await connection.execute(f"CREATE DATABASE {name} TEMPLATE {template} ENCODING 'UTF8'")
    try:
        yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    finally:
        async with connected(server_url) as connection:
            await connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
