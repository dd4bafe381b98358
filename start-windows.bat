@echo off
rem Double-click this file to start jumblesolver.
title jumblesolver
pushd "%~dp0"
rem The Pythons that can read pictures come before the default one.
set PYTHON=
for %%P in ("py -3.13" "py -3.12" "py -3.11" "python3.13" "py -3.14" "py -3" "python") do (
  if not defined PYTHON (
    %%~P -c "" <nul >nul 2>&1 && set "PYTHON=%%~P"
  )
)
if not defined PYTHON (
  echo jumblesolver needs Python: get Python 3.13 from python.org/downloads and try again.
  pause
  exit /b 1
)
if not exist scripts\start.py (
  echo Unpack the whole folder first: right-click the ZIP file, and choose Extract All.
  pause
  exit /b 1
)
%PYTHON% scripts\start.py
if errorlevel 1 pause
