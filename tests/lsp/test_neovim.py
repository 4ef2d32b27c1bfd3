"""The manual's set-up works in Neovim. NVIM names another one than that on the PATH."""

import os
import re
import subprocess

from harness import ROOT, UIT, blocks

NVIM = os.environ.get("NVIM", "nvim")
SESSION = """
local function codes()
  local found = vim.tbl_map(function(each) return each.code end, vim.diagnostic.get(0))
  table.sort(found)
  return table.concat(found, " ")
end
local function await(what, condition) assert(vim.wait(60000, condition), what .. " never came; there is: " .. codes()) end

local ok, fault = pcall(function()
  vim.cmd("edit a.uit")
  await("the error", function() return codes() == "fixed-wait unknown-sentence" end)
  vim.ui.select = function(items, _, choose) choose(items[1]) end
  vim.api.nvim_win_set_cursor(0, {4, 3})
  vim.lsp.buf.code_action()
  await("the fix", function() return codes() == "fixed-wait" end)
  vim.api.nvim_win_set_cursor(0, {1, 7})
  vim.lsp.buf.rename("confirm")
  await("the rename", function() return vim.fn.getline(4):find("confirm") ~= nil end)
  vim.cmd("write")
end)
io.stderr:write(ok and "" or fault)
vim.cmd(ok and "qall!" or "cquit")
"""


def test_diagnostics_a_quick_fix_and_a_rename(project):
    version = re.search(r"v(\d+)\.(\d+)", subprocess.run([NVIM, "--version"], capture_output=True, text=True).stdout)
    newer, older = blocks(ROOT / "docs/editors.md", "lua")
    project.write("init.lua", newer if tuple(map(int, version.groups())) >= (0, 11) else older)
    project.write("session.lua", SESSION)
    project.write("uit.toml", "")
    script = 'const {0} = "OK"\ntest "t"\n  Wait 1 s\n  {1} button {{{0}}}\n  check the window exists\nend\n'
    project.write("a.uit", script.format("okay", "Clickk"))
    environment = {"PATH": f"{UIT.parent}:{os.environ['PATH']}", "HOME": str(project.folder)}
    command = [NVIM, "--headless", "-u", "init.lua", "-c", "luafile session.lua"]
    result = subprocess.run(command, cwd=project.folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=200)
    assert result.returncode == 0, result.stderr
    assert project.read("a.uit") == script.format("confirm", "Click")
