@echo off
rem Double-click this file to start jumblesolver.
title jumblesolver
pushd "%~dp0"
set PYTHON=py -3
%PYTHON% -c "" >nul 2>&1 || set PYTHON=python
%PYTHON% -c "" >nul 2>&1
if errorlevel 1 (
  echo jumblesolver needs Python. Get it from python.org/downloads and double-click this file again.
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
